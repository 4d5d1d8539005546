import type { ReactiveController, ReactiveElement } from 'lit';
import { LinkController, type PlayerSide } from '../../games/link/play/controller';
import { ServicesConsumer } from '../kit/services';

/** Keeps a `LinkController` for as long as an element is on the page, and redraws that with it. */
export class LinkPlay implements ReactiveController {
  controller!: LinkController;
  private readonly services: ServicesConsumer;
  private disconnect: (() => void) | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly side: () => PlayerSide,
  ) {
    this.services = new ServicesConsumer(host);
    host.addController(this);
  }

  hostConnected(): void {
    const { thinker, store } = this.services;
    const { random, logError } = store.platform;
    this.controller = new LinkController(this.side(), { thinker, random, logError });
    this.controller.changed.listen(() => this.host.requestUpdate());
    this.disconnect = this.controller.connect();
  }

  hostDisconnected(): void {
    this.disconnect?.();
  }
}
