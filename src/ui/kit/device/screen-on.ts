import type { ReactiveController, ReactiveElement } from 'lit';
import { ServicesConsumer } from '../services';

/** Keeps the screen from dimming while `isWanted`, which is asked whenever the host is drawn. */
export class ScreenOn implements ReactiveController {
  private readonly services: ServicesConsumer;
  private letGo: (() => void) | undefined;

  constructor(
    host: ReactiveElement,
    private readonly isWanted: () => boolean,
  ) {
    this.services = new ServicesConsumer(host);
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.isWanted()) this.letGo ??= this.services.store.platform.keepScreenOn();
    else this.hostDisconnected();
  }

  hostDisconnected(): void {
    this.letGo?.();
    this.letGo = undefined;
  }
}
