import { type Mode, isOver } from '../core/mode';
import { type Position, begin, giveUp, letTimePass, makeMove } from '../core/run';
import { Clock } from './clock';
import type { Ledger } from './ledger';
import type { Platform } from './platform';
import { type Records, type Tally, withResult } from './records';
import type { LoadedGame } from './saved-game';
import { Signal } from '../core/signal';
import type { Slot } from './slot';

export interface Moved<State, Move> {
  readonly move: Move;
  readonly before: State;
  readonly after: State;
}

/** With the clock's own tick, a kill loses at most a second. */
const CLOCK_SAVE_MS = 700;

/** The game in play, whichever it is: its clock, its pause, its saving and its result. */
export class Session<Setup = unknown, State = unknown, Move = unknown> {
  /** Anything but the clock has changed. */
  readonly changed = new Signal();
  readonly ticked = new Signal();
  readonly moved = new Signal<Moved<State, Move>>();
  readonly mode: Mode<Setup, State, Move>;
  position: Position<Setup, State, Move>;
  isPaused = true;
  /** The seconds that are left before play resumes. */
  leadIn = 0;
  /** The record that stood before this game ended. */
  tallyBefore: Tally | undefined;
  private id: string;
  private isClosed = false;
  private readonly clock: Clock;
  private leadInTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopFollowing: () => void;

  constructor(
    readonly slot: Slot<Setup, State, Move>,
    game: LoadedGame<Setup, State, Move>,
    private readonly records: Ledger<Records>,
    private readonly platform: Pick<Platform, 'now' | 'random' | 'presence'>,
  ) {
    this.mode = slot.mode;
    this.id = game.id;
    this.position = game.position;
    this.clock = new Clock(
      () => platform.now(),
      () => this.tick(),
      this.mode.pace,
    );
    this.stopFollowing = slot.replaced.listen(() => this.followSlot());
    const later = slot.takeNote();
    if (later) this.commit(later);
  }

  get state(): State {
    return this.position.state;
  }

  get setup(): Setup {
    return this.position.run.setup;
  }

  get isPlaying(): boolean {
    return this.position.status === 'playing';
  }

  /** Another board follows the one that has ended. */
  get hasSequel(): boolean {
    return !this.isPlaying && !isOver(this.mode, this.position);
  }

  /** Makes and saves a move. Returns whether it was legal. */
  play(move: Move): boolean {
    // A hint can arrive after the player has left, and the slot may hold another game by then.
    if (this.isClosed) return false;
    this.tick();
    const before = this.state;
    const next = makeMove(this.mode.game, this.position, move);
    if (!next) return false;
    this.commit(next);
    this.moved.emit({ move, before, after: next.state });
    this.react();
    return true;
  }

  /** Brings the game up to the present moment. */
  tick(): void {
    const played = this.clock.read();
    if (played === 0) return;
    const before = this.state;
    const next = letTimePass(this.mode.game, this.position, played);
    if (next.status !== 'playing') {
      this.commit(next);
    } else {
      this.position = next;
      if (this.unsavedMs >= CLOCK_SAVE_MS) this.slot.saveClock(next);
      if (next.state !== before) this.changed.emit();
    }
    this.ticked.emit();
  }

  pause(): void {
    this.tick();
    if (this.unsavedMs > 0) this.slot.saveClock(this.position);
    this.setPaused(true);
  }

  resume(): void {
    // Writing now makes this the most recent game, and shows if another tab has moved on.
    this.slot.saveClock(this.position);
    this.setPaused(this.platform.presence.isHidden());
    // A kill may have come between a move and the game's own answer to it.
    this.react();
  }

  restart(): void {
    // Another tab may have ended the game while the player was being asked.
    if (!this.isPlaying) return;
    const { mode, position } = this;
    // A copy, because the screen takes the same object for the same attempt.
    const setup = mode.restart ? mode.restart(position, this.platform.random) : { ...this.setup };
    if (setup === undefined) this.giveUp();
    else this.deal(setup);
  }

  /** Goes on to the board that follows an ended one. */
  goOn(): void {
    const { sequel } = this.mode;
    if (sequel && this.hasSequel) this.deal(sequel.create(this.position, this.platform.random));
  }

  giveUp(): void {
    if (this.isPlaying) this.commit(giveUp(this.position));
  }

  close(): void {
    this.pause();
    this.stopFollowing();
    this.isClosed = true;
  }

  private react(): void {
    const move = this.isPlaying ? this.mode.reflex?.(this.state, this.platform.random) : undefined;
    if (move !== undefined) this.play(move);
  }

  private get unsavedMs(): number {
    return this.position.run.elapsed - (this.slot.game?.position.run.elapsed ?? 0);
  }

  private deal(setup: Setup): void {
    this.commit(begin(this.mode.game, setup));
    this.setPaused(false);
  }

  private commit(position: Position<Setup, State, Move>): void {
    this.position = position;
    // The result goes first. After a kill between the two writes, its id stops a second count.
    if (isOver(this.mode, position)) this.slot.saveFinished(this.id, position, this.record());
    else void this.slot.save(this.id, position);
    this.update();
  }

  private record(): Promise<void> {
    const { id } = this;
    const outcome = this.mode.outcome(this.position);
    const endedAt = Date.now();
    this.tallyBefore = this.records.value.tallies[outcome.category];
    void this.records.edit((records) => withResult(records, id, outcome, endedAt));
    return this.records.whenStored();
  }

  private followSlot(): void {
    if (!this.slot.game) return;
    this.id = this.slot.game.id;
    this.position = this.slot.game.position;
    this.setPaused(true);
  }

  private get isWaiting(): boolean {
    return this.mode.isWaiting?.(this.state) ?? false;
  }

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.countDown(isPaused || this.isWaiting ? 0 : (this.mode.leadIn ?? 0));
  }

  private countDown(seconds: number): void {
    clearTimeout(this.leadInTimer);
    this.leadIn = seconds;
    if (seconds > 0) this.leadInTimer = setTimeout(() => this.countDown(seconds - 1), 1000);
    this.update();
  }

  private update(): void {
    this.clock.setRunning(this.isPlaying && !this.isPaused && !this.isWaiting && this.leadIn === 0);
    this.changed.emit();
  }
}
