import { Match } from '../core/match';
import { randomId } from '../core/random';
import type { Position } from '../core/run';
import { stoppingAll } from '../core/signal';
import { withCarriedClock, withDayClock } from './carried-clocks';
import type { Records, Tally } from './formats/records';
import type { LoadedGame } from './formats/saved-game';
import { dayOfHelp, rememberHelp, withHelpAsOfToday } from './helped-boards';
import type { Platform } from './platform';
import { recordAbandoned, recordResult, recordSoFar, tallyFor } from './results';
import type { SaveSlot } from './save-slot';
import type { StoredValue } from './stored-value';
import { localDate } from './today';

/** With the match's own tick, a kill loses at most a second. */
const CLOCK_SAVE_MS = 700;

/** The match of a slot's game, with the slot and the records listening to it. It starts paused. */
export class GameInPlay<Setup = unknown, State = unknown, Move = unknown> {
  readonly match: Match<Setup, State, Move>;
  /** Settles once the game stands where the player will find it. */
  readonly ready: Promise<void> | undefined;
  /** Set while a restart turns this game into another. */
  private nextId: string | undefined;
  private readonly stopListening: () => void;

  constructor(
    readonly slot: SaveSlot<Setup, State, Move>,
    private readonly records: StoredValue<Records>,
    private readonly platform: Platform,
  ) {
    const { presence, clock, random } = platform;
    const { mode } = slot;
    const { position } = this.saved;
    const { setup } = position.run;
    // The help may have come before the records kept any.
    if (mode.help?.wasGiven(position.state) && !dayOfHelp(records.value, mode, setup)) {
      rememberHelp(records, mode, setup);
    }
    const match = new Match(mode, this.withEarlierAttempts(position), { clock, random });
    this.match = match;
    this.stopListening = stoppingAll(
      match.runChanged.listen(() => this.saveRun()),
      match.moved.listen(({ move }) => {
        if (mode.help?.isGivenBy(move)) rememberHelp(records, mode, match.setup);
      }),
      match.ticked.listen(() => this.saveClock(CLOCK_SAVE_MS)),
      match.pausedOrResumed.listen(() => this.onPausedOrResumed()),
      records.changed.listen(() => this.followOtherAttempts()),
      slot.replaced.listen(({ hasOtherMoves }) => this.followSlot(hasOtherMoves)),
      presence.left.listen(() => match.pause()),
    );
    if (match.position !== position) this.saveRun();
    // Once the result between two boards has been left, the game stands on the next one.
    if (!this.saved.ending) this.ready = match.startNextBoard(true);
  }

  get id(): string {
    return this.saved.id;
  }

  /** The record that stood before this game ended. */
  get tallyBefore(): Tally | undefined {
    return this.saved.ending?.tallyBefore;
  }

  restart(): Promise<void> {
    const { match, records } = this;
    const { mode } = this.slot;
    return match.restart((start) => {
      if (mode.afterRestart) {
        recordSoFar(records, mode, match.position);
      } else {
        recordAbandoned(records, mode, { id: this.id, position: match.position });
        this.nextId = randomId(this.platform.random);
      }
      return this.withEarlierAttempts(withCarriedClock(mode, start, match.position));
    });
  }

  close(): void {
    this.match.close();
    this.stopListening();
  }

  private get saved(): LoadedGame<Setup, State, Move> {
    if (!this.slot.game) throw new Error(`Slot ${this.slot.name} is empty`);
    return this.slot.game;
  }

  private withEarlierAttempts(
    position: Position<Setup, State, Move>,
  ): Position<Setup, State, Move> {
    const [records, { mode }] = [this.records.value, this.slot];
    return withDayClock(records, mode, withHelpAsOfToday(records, mode, position));
  }

  /** The same board may have been played in another tab meanwhile, as by a friend's link. */
  private followOtherAttempts(): void {
    const { match } = this;
    const position = match.isPaused ? this.withEarlierAttempts(match.position) : match.position;
    if (position !== match.position) match.jumpTo(position);
  }

  /** A tab that has just been left stores its time late. Pausing for that would undo a Resume. */
  private followSlot(hasOtherMoves: boolean): void {
    const { position } = this.saved;
    if (hasOtherMoves || this.match.isPaused) this.match.jumpTo(this.withEarlierAttempts(position));
    else this.match.playUntil(position.run.elapsed);
  }

  private saveRun(): void {
    const { slot, records } = this;
    const { position, isPlaying, isOver } = this.match;
    const id = this.nextId ?? this.saved.id;
    this.nextId = undefined;
    if (isPlaying) return void slot.save(id, position);
    const tallyBefore = isOver ? tallyFor(records.value, slot.mode.outcome(position)) : undefined;
    // Asked for first, the slot's transaction is the one that writes the edits below.
    void slot.save(id, position, { date: localDate(), tallyBefore });
    recordSoFar(records, slot.mode, position);
    if (isOver) recordResult(records, slot.mode, { id, position });
  }

  private saveClock(leastUnsavedMs: number): void {
    const unsavedMs = this.match.elapsed - this.saved.position.run.elapsed;
    if (unsavedMs >= leastUnsavedMs) this.slot.saveClock(this.match.position);
  }

  private onPausedOrResumed(): void {
    if (this.match.isPaused) {
      this.saveClock(1);
      return recordSoFar(this.records, this.slot.mode, this.match.position);
    }
    // Writing now makes this the most recent game, and shows if another tab has moved on.
    this.slot.saveClockAndRefresh(this.match.position);
    if (this.platform.presence.isHidden()) this.match.pause();
  }
}
