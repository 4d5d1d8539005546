import type { Pace } from '../core/mode';

/** A frozen or sleeping page was not being played, so a long gap counts as one second. */
const USUAL_PACE: Pace = { tickMs: 200, counted: (gapMs) => Math.min(gapMs, 1000) };

/** Adds up play time from the gaps between readings. It runs no timer while it is stopped. */
export class Clock {
  private timer: ReturnType<typeof setInterval> | undefined;
  private lastReading = 0;
  private fraction = 0;

  constructor(
    private readonly now: () => number,
    private readonly onTick: () => void,
    private readonly pace: Pace = USUAL_PACE,
  ) {}

  setRunning(shouldRun: boolean): void {
    if (!shouldRun) {
      clearInterval(this.timer);
      this.timer = undefined;
    } else if (this.timer === undefined) {
      this.lastReading = this.now();
      this.timer = setInterval(this.onTick, this.pace.tickMs);
    }
  }

  /** The whole milliseconds of play since the last reading. */
  read(): number {
    if (this.timer === undefined) return 0;
    const now = this.now();
    const played = this.fraction + this.pace.counted(now - this.lastReading);
    this.lastReading = now;
    this.fraction = played % 1;
    return Math.floor(played);
  }
}
