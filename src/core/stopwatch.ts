/** How often the clock is read, and how much of the gap between two readings counts as play. */
export interface Pace {
  readonly tickMs: number;
  counted(gapMs: number): number;
}

/** A source of time: the device's, or the time played in another match. */
export interface Clock {
  /** Milliseconds from an arbitrary start; unlike the date, it never jumps back. */
  now(): number;
  /** Repeats an action until the function that it returns is called. */
  every(milliseconds: number, action: () => void): () => void;
}

/** A frozen or sleeping page was not being played, so a long gap counts as one second. */
const USUAL_PACE: Pace = { tickMs: 200, counted: (gapMs) => Math.min(gapMs, 1000) };

/** Adds up play time from the gaps between readings. It runs no timer while it is stopped. */
export class Stopwatch {
  private stopTicking: (() => void) | undefined;
  private lastReading = 0;
  private fraction = 0;

  constructor(
    private readonly clock: Clock,
    private readonly onTick: () => void,
    private readonly pace: Pace = USUAL_PACE,
  ) {}

  setRunning(shouldRun: boolean): void {
    if (!shouldRun) {
      this.stopTicking?.();
      this.stopTicking = undefined;
    } else if (!this.stopTicking) {
      this.lastReading = this.clock.now();
      this.stopTicking = this.clock.every(this.pace.tickMs, this.onTick);
    }
  }

  /** The whole milliseconds of play since the last reading. */
  read(): number {
    if (!this.stopTicking) return 0;
    const now = this.clock.now();
    const played = this.fraction + this.pace.counted(now - this.lastReading);
    this.lastReading = now;
    this.fraction = played % 1;
    return Math.floor(played);
  }
}
