import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { QuietGate } from '../input/quiet-gate';

/** The last move gets this long to play out before the result covers it. */
const RESULT_DELAY_MS = 750;

/** Times a result: after the last move has played out, and once the thumbs have stopped. */
export class Ending implements ReactiveController {
  /** `earlier` is an ending that was there when the game was opened. */
  private phase: 'none' | 'playing-out' | 'played-out' | 'earlier' = 'earlier';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly gate: QuietGate;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onPlayedOut: () => void,
    private readonly delayMs = RESULT_DELAY_MS,
  ) {
    this.gate = new QuietGate(host);
    host.addController(this);
  }

  get showsResult(): boolean {
    return this.gate.isOpen;
  }

  /** The player has just seen it happen. */
  get isFresh(): boolean {
    return this.phase !== 'earlier';
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  /** For the host's `willUpdate`. An end that the player asked for is shown at once. */
  update(isPlaying: boolean, isAskedFor = false): void {
    if (isPlaying) {
      clearTimeout(this.timer);
      this.phase = 'none';
    } else if (this.phase === 'none') {
      this.phase = 'playing-out';
      this.timer = setTimeout(() => this.finish(), isAskedFor ? 0 : this.delayMs);
    }
    const isEarlier = this.phase === 'earlier';
    this.gate.update(isEarlier || this.phase === 'played-out', isEarlier || isAskedFor);
  }

  private finish(): void {
    this.phase = 'played-out';
    this.host.requestUpdate();
    this.onPlayedOut();
  }
}
