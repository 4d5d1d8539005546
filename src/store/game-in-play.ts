import { Match } from '../core/match';
import type { Records, Tally } from './formats/records';
import type { LoadedGame } from './formats/saved-game';
import { keepPendingSave, takePendingSave } from './pending-save';
import type { Platform } from './platform';
import { withResult } from './records';
import type { SaveSlot } from './save-slot';
import type { StoredValue } from './stored-value';

/** With the match's own tick, a kill loses at most a second. */
const CLOCK_SAVE_MS = 700;

/** The match of a slot's game, with the slot and the records listening to it. It starts paused. */
export class GameInPlay<Setup = unknown, State = unknown, Move = unknown> {
  readonly match: Match<Setup, State, Move>;
  /** The record that stood before this game ended. */
  tallyBefore: Tally | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(
    readonly slot: SaveSlot<Setup, State, Move>,
    private readonly records: StoredValue<Records>,
    private readonly platform: Platform,
  ) {
    const { presence, storage, clock, random } = platform;
    const pending = takePendingSave(slot, storage);
    const match = new Match(slot.mode, pending ?? this.saved.position, { clock, random });
    this.match = match;
    this.subscriptions = [
      match.runChanged.listen(() => this.saveRun()),
      match.ticked.listen(() => this.saveClock(CLOCK_SAVE_MS)),
      match.pausedOrResumed.listen(() => this.onPausedOrResumed()),
      slot.replaced.listen(() => match.jumpTo(this.saved.position)),
      presence.left.listen(() => {
        match.pause();
        keepPendingSave(slot, storage);
      }),
    ];
    if (pending) this.saveRun();
  }

  close(): void {
    this.match.close();
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private get saved(): LoadedGame<Setup, State, Move> {
    if (!this.slot.game) throw new Error(`Slot ${this.slot.name} is empty`);
    return this.slot.game;
  }

  private saveRun(): void {
    const { position, isOver } = this.match;
    const { id } = this.saved;
    // The result goes first. After a kill between the two writes, its id stops a second count.
    if (isOver) this.slot.saveFinished(id, position, this.recordResult(id));
    else void this.slot.save(id, position);
  }

  private recordResult(id: string): Promise<void> {
    const outcome = this.slot.mode.outcome(this.match.position);
    const endedAt = Date.now();
    this.tallyBefore = this.records.value.tallies[outcome.category];
    void this.records.edit((records) => withResult(records, id, outcome, endedAt));
    return this.records.whenStored();
  }

  private saveClock(leastUnsavedMs: number): void {
    const unsavedMs = this.match.elapsed - this.saved.position.run.elapsed;
    if (unsavedMs >= leastUnsavedMs) this.slot.saveClock(this.match.position);
  }

  private onPausedOrResumed(): void {
    if (this.match.isPaused) return this.saveClock(1);
    // Writing now makes this the most recent game, and shows if another tab has moved on.
    this.slot.saveClockAndRefresh(this.match.position);
    if (this.platform.presence.isHidden()) this.match.pause();
  }
}
