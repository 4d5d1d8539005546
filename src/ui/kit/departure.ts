import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Has a signal that aborts when an element leaves the page, to cancel what it was waiting for. */
export class Departure implements ReactiveController {
  private readonly leaving = new AbortController();
  readonly signal = this.leaving.signal;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.leaving.abort();
  }
}
