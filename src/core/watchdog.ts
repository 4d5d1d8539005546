import type { Clock } from './stopwatch';

const TICK_MS = 250;

/**
 * Notices a silence that lasts too long. It counts ticks and not the time between them, because a
 * page that is busy or frozen could not have heard an answer.
 */
export class Watchdog {
  private silentMs = 0;
  private stopTicking: (() => void) | undefined;

  /** `patienceMs` is read at each tick, so it may change during a silence. */
  constructor(
    private readonly clock: Clock,
    private readonly patienceMs: () => number,
    private readonly onSilence: () => void,
  ) {}

  /** Counts the silence from this moment. */
  restart(): void {
    this.silentMs = 0;
    this.stopTicking ??= this.clock.every(TICK_MS, () => {
      this.silentMs += TICK_MS;
      if (this.silentMs < this.patienceMs()) return;
      this.stop();
      this.onSilence();
    });
  }

  stop(): void {
    this.stopTicking?.();
    this.stopTicking = undefined;
  }
}
