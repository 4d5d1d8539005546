import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Signal } from '../../core/signal';

/** Listens to a signal while an element is on the page. By default that redraws the element. */
export class Subscription<Detail> implements ReactiveController {
  private stop: (() => void) | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly signal: () => Pick<Signal<Detail>, 'listen'>,
    private readonly listener: (detail: Detail) => void = () => host.requestUpdate(),
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.stop = this.signal().listen(this.listener);
  }

  hostDisconnected(): void {
    this.stop?.();
  }
}
