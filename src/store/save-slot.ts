import { isOver } from '../core/match-rules';
import type { Mode } from '../core/mode';
import type { Position } from '../core/run';
import { Signal } from '../core/signal';
import { type Bookmark, bookmarkFor } from './formats/bookmark';
import { type SavedClock, clockOf, elapsedOn, withClock } from './formats/saved-clock';
import {
  type Ending,
  type LoadedGame,
  decodeGame,
  encodeGame,
  fitsSchema,
  headOf,
  slotOf,
} from './formats/saved-game';
import type { Unreadable } from './formats/upgrade';
import { BOOKMARK, CLOCK, GAME, SPARE } from './keys';
import type { Transaction } from './platform';
import { type Found, keysWithSpare, readWithSpare, writeWithSpare } from './spare-copy';
import type { StorageSync, Synced } from './storage-sync';

/**
 * One save slot. It writes only over a save that it has read or written itself. Anything else
 * there is newer, or was hidden by a failed read, and is taken up instead.
 */
export class SaveSlot<Setup = unknown, State = unknown, Move = unknown> implements Synced {
  /** Storage held another game, or more of this one, and `game` is now that. */
  readonly replaced = new Signal<{ readonly hasOtherMoves: boolean }>();
  /** Storage now has this bookmark for the slot, or none. */
  readonly bookmarked = new Signal<Bookmark | undefined>();
  readonly keys: readonly string[];
  game: LoadedGame<Setup, State, Move> | undefined;
  /** `game` has changes that storage lacks. */
  isDirty = false;
  /** A newer release owns the slot, so nothing is written. */
  isLocked = false;
  /** The stamps that storage may still have, while `game` is one or more moves past them. */
  earlierStamps: string[] = [];
  private readonly gameKey: string;
  private readonly clockKey: string;
  /** The slot's clock as an item of its own, whose transactions never touch the run. */
  private readonly clock: Synced;
  /** The stamps of the save that was last taken up, and of its spare copy. */
  private readStamps: (string | undefined)[] = [];
  private storedId: string | undefined;
  /** The latest stored save that is known to be readable. It becomes the spare copy. */
  private lastGood: { data: unknown; game: LoadedGame<Setup, State, Move> } | undefined;
  /** The id of a finished game that is not written until its result has been. */
  private heldId: string | undefined;
  private stamps = 0;
  private savedAt = 0;

  constructor(
    private readonly sync: StorageSync,
    readonly mode: Mode<Setup, State, Move>,
    readonly name: string,
    private readonly writer: string,
  ) {
    this.gameKey = GAME + name;
    this.clockKey = CLOCK + name;
    this.keys = [...keysWithSpare(this.gameKey), this.clockKey];
    this.clock = { keys: [this.clockKey], reconcile: (each) => this.reconcileClock(each) };
  }

  get unfinished(): LoadedGame<Setup, State, Move> | undefined {
    return this.game && !isOver(this.mode, this.game.position) ? this.game : undefined;
  }

  get bookmark(): Bookmark | undefined {
    return this.game && bookmarkFor(this.mode, this.game, this.savedAt);
  }

  refresh(): Promise<void> {
    return this.sync.request(this);
  }

  save(id: string, position: Position<Setup, State, Move>, ending?: Ending): Promise<void> {
    this.keep({ id, stamp: this.nextStamp(), position, ending });
    return this.refresh();
  }

  /**
   * Saves a finished game once it has been counted. Stored any sooner, a kill could leave it
   * neither in the records nor there to be finished again.
   */
  saveFinished(
    id: string,
    position: Position<Setup, State, Move>,
    ending: Ending,
    counted: Promise<void>,
  ): void {
    this.heldId = id;
    this.keep({ id, stamp: this.nextStamp(), position, ending });
    void counted.then(() => {
      if (this.heldId === id) this.heldId = undefined;
      return this.refresh();
    });
  }

  /** The player has seen the result, so the game's address no longer opens it. */
  leaveResult(): void {
    if (this.game?.ending) void this.save(this.game.id, this.game.position);
  }

  /** Saves time alone. The stamp stays, so that a clock never outranks another tab's move. */
  saveClock(position: Position<Setup, State, Move>): void {
    if (!this.game) return;
    this.keep({ ...this.game, position });
    void this.sync.request(this.clock);
  }

  /** Saves the time as `saveClock` does, and reads the run too, in case another tab has moved on. */
  saveClockAndRefresh(position: Position<Setup, State, Move>): void {
    if (this.game) this.keep({ ...this.game, position });
    void this.refresh();
  }

  /** Makes another page's unstored save this slot's own. It may replace the saves that it `follows`. */
  takeOver(save: unknown, follows: readonly string[]): void {
    const game = this.decode(save);
    if (typeof game === 'string') return;
    this.keep(game);
    this.readStamps = [...follows];
    this.earlierStamps = [...follows];
    void this.refresh();
  }

  /** Reads a save that belongs in this slot. */
  decode(data: unknown): LoadedGame<Setup, State, Move> | Unreadable {
    const game = decodeGame(this.mode, data);
    return typeof game === 'string' || slotOf(this.mode, game) === this.name ? game : 'damaged';
  }

  reconcile(transaction: Transaction): () => void {
    const { found, storedStamp } = this.read(transaction);
    const { value, incident } = found;
    this.isLocked = incident === 'newer';
    if (value && !this.mayWriteOver(value)) return this.takeUp(transaction, value, found);

    const { game } = this;
    const isOwed = this.isDirty || incident === 'recovered';
    let afterWriting: (() => void) | undefined;
    if (game && isOwed && !this.isLocked && game.id !== this.heldId) {
      afterWriting = this.write(transaction, game, storedStamp, found.data ?? this.lastGood?.data);
    } else if (incident === 'damaged') {
      afterWriting = this.writeBookmark(transaction, undefined);
    }
    return () => {
      afterWriting?.();
      if (incident) this.sync.incidents.emit(incident);
    };
  }

  private reconcileClock(transaction: Transaction): () => void {
    const { game } = this;
    if (!game || !this.isDirty || this.isLocked) return () => undefined;
    const stored = elapsedOn(transaction.get(this.clockKey), game.stamp) ?? Infinity;
    if (stored <= game.position.run.elapsed) return this.writeClock(transaction, game);
    // Storage lacks our moves, or has another tab's, and only the whole save can tell which.
    return () => void this.refresh();
  }

  /** A save that has been seen already is not replayed, and is not returned. */
  private read(transaction: Transaction): {
    found: Found<LoadedGame<Setup, State, Move>>;
    storedStamp: string | undefined;
  } {
    const clock = transaction.get(this.clockKey);
    const head = headOf(transaction.get(this.gameKey));
    if (head) {
      const elapsed = Math.max(head.elapsed, elapsedOn(clock, head.stamp) ?? 0);
      if (this.hasSeen({ ...head, elapsed })) return { found: {}, storedStamp: head.stamp };
    }
    const found = readWithSpare(transaction, this.gameKey, (data) => this.decode(data));
    const value = found.value && withClock(this.mode.game, found.value, clock);
    return { found: { ...found, value }, storedStamp: value?.stamp };
  }

  private write(
    transaction: Transaction,
    game: LoadedGame<Setup, State, Move>,
    storedStamp: string | undefined,
    previous: unknown,
  ): () => void {
    const data = encodeGame(this.mode, game);
    const isDoneWith = !game.ending && !this.unfinished;
    if (isDoneWith && this.mode.slotPerVariant?.isForgottenOnceOver(game.position.run.setup)) {
      writeWithSpare(transaction, this.gameKey, undefined);
    } else if (game.stamp !== storedStamp) {
      writeWithSpare(transaction, this.gameKey, data, previous);
    }
    const afterClock = this.writeClock(transaction, game);
    // Also when the run was there already: a write that seemed to fail may have stored it.
    return () => {
      this.storedId = game.id;
      if (game.stamp !== this.lastGood?.game.stamp) this.keepIfReadable(game, data);
      afterClock();
    };
  }

  private keepIfReadable(game: LoadedGame<Setup, State, Move>, data: unknown): void {
    const isReadable = fitsSchema(this.mode, game.position.run, this.lastGood?.game.position.run);
    if (isReadable) this.lastGood = { data, game };
    else this.sync.logError(new RangeError(`The save of ${this.name} breaks its format`));
  }

  private writeClock(transaction: Transaction, game: LoadedGame<Setup, State, Move>): () => void {
    const { bookmark } = this;
    transaction.set(this.clockKey, bookmark && clockOf(game));
    const afterBookmark = this.writeBookmark(transaction, bookmark);
    return () => {
      if (game === this.game) this.isDirty = false;
      afterBookmark();
    };
  }

  private writeBookmark(transaction: Transaction, bookmark: Bookmark | undefined): () => void {
    transaction.set(BOOKMARK + this.name, bookmark);
    return () => this.bookmarked.emit(bookmark);
  }

  private nextStamp(): string {
    return `${this.writer}.${++this.stamps}`;
  }

  private keep(game: LoadedGame<Setup, State, Move>): void {
    if (!this.isDirty) this.earlierStamps = [];
    if (this.game && this.game.stamp !== game.stamp) this.earlierStamps.push(this.game.stamp);
    this.game = game;
    this.isDirty = true;
    this.savedAt = Date.now();
  }

  private hasSeen({ stamp, elapsed }: SavedClock): boolean {
    if (stamp === this.game?.stamp) return elapsed <= this.game.position.run.elapsed;
    return this.readStamps.includes(stamp) || stamp.startsWith(`${this.writer}.`);
  }

  private mayWriteOver(stored: LoadedGame<Setup, State, Move>): boolean {
    if (this.hasSeen(clockOf(stored))) return true;
    // A game that has never been stored may follow any finished one.
    const id = this.game?.id;
    const isNewGame = this.isDirty && id !== stored.id && id !== this.storedId;
    return isNewGame && isOver(this.mode, stored.position);
  }

  /** Returns what makes a stored game this slot's own, once the transaction has committed. */
  private takeUp(
    transaction: Transaction,
    game: LoadedGame<Setup, State, Move>,
    { data, incident }: Found<unknown>,
  ): () => void {
    const spareStamp = headOf(transaction.get(SPARE + this.gameKey))?.stamp;
    // The spare copy may be of another game than the one that was bookmarked.
    const afterBookmark =
      incident === 'recovered'
        ? this.writeBookmark(transaction, bookmarkFor(this.mode, game, Date.now()))
        : undefined;
    return () => {
      afterBookmark?.();
      // An earlier transaction may have brought the same save, and play may have gone on from it.
      if (this.hasSeen(clockOf(game))) return;
      const hasOtherMoves = this.game !== undefined && this.game.stamp !== game.stamp;
      this.game = game;
      this.lastGood = { data, game };
      this.readStamps = [game.stamp, spareStamp];
      this.storedId = game.id;
      this.isDirty = false;
      this.replaced.emit({ hasOtherMoves });
      const news = incident ?? (hasOtherMoves ? 'overtaken' : undefined);
      if (news) this.sync.incidents.emit(news);
    };
  }
}
