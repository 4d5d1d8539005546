import type { ReactiveControllerHost } from 'lit';
import { msUntilQuiet } from './stray-taps';

/** Holds back a sheet that nobody asked for, until the thumbs have stopped. */
export class QuietGate {
  isOpen = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** For the host's `willUpdate`. The host is updated again when the wait may be over. */
  update(isWanted: boolean, isAskedFor: boolean): void {
    clearTimeout(this.timer);
    const wait = isWanted && !this.isOpen && !isAskedFor ? msUntilQuiet() : 0;
    this.isOpen = isWanted && wait <= 0;
    if (wait > 0) this.timer = setTimeout(() => this.host.requestUpdate(), wait);
  }
}
