import { isOver } from '../core/match-rules';
import type { Mode } from '../core/mode';
import type { Position } from '../core/run';
import { Signal } from '../core/signal';
import { type Bookmark, bookmarkFor } from './formats/bookmark';
import type { JournalEntry } from './formats/journal';
import { clockOf, elapsedOn, withClock } from './formats/saved-clock';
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
import { type Lineage, type OurSave, chooseSave, hasSeen } from './save-choice';
import { type Found, keysWithSpare, readWithSpare, writeWithSpare } from './spare-copy';
import type { StorageSync, Synced } from './storage-sync';

const NOTHING = (): void => undefined;

/** One save slot. What it finds in storage is written over or taken up, as `chooseSave` says. */
export class SaveSlot<Setup = unknown, State = unknown, Move = unknown> {
  /** Storage held another game, or more of this one, and `game` is now that. */
  readonly replaced = new Signal<{ readonly hasOtherMoves: boolean }>();
  /** Storage now has this bookmark for the slot, or none. */
  readonly bookmarked = new Signal<Bookmark | undefined>();
  game: LoadedGame<Setup, State, Move> | undefined;
  /** A newer release owns the slot, so nothing is written. */
  isLocked = false;
  /** When `game` last changed, while storage lacks that change. */
  private changedAt: number | undefined;
  private lineage: Lineage = { follows: [] };
  /** The latest stored save that is known to be readable. It becomes the spare copy. */
  private lastGood: { data: unknown; game: LoadedGame<Setup, State, Move> } | undefined;
  private readonly gameKey: string;
  private readonly clockKey: string;
  /** The kinds of transaction. The clock's never touches the run. */
  private readonly writes: Readonly<Record<'clock' | 'game' | 'result', Synced>>;

  constructor(
    private readonly sync: StorageSync,
    records: Synced,
    readonly mode: Mode<Setup, State, Move>,
    readonly name: string,
    private readonly nextStamp: () => string,
  ) {
    this.gameKey = GAME + name;
    this.clockKey = CLOCK + name;
    const keys = [...keysWithSpare(this.gameKey), this.clockKey];
    const hasChanges = (): boolean => this.isDirty;
    this.writes = {
      clock: { keys: [this.clockKey], hasChanges, reconcile: (each) => this.reconcileClock(each) },
      game: {
        keys,
        hasChanges,
        reconcile: (each) => (this.owesResult ? NOTHING : this.reconcile(each)),
      },
      result: {
        keys: [...keys, ...records.keys],
        hasChanges,
        reconcile: (each) => {
          const committed = [records.reconcile(each), this.reconcile(each)];
          return () => committed.forEach((then) => then());
        },
      },
    };
  }

  /** `game` has changes that storage lacks. */
  get isDirty(): boolean {
    return this.changedAt !== undefined;
  }

  get hasUnsavedMoves(): boolean {
    return this.isDirty && this.game?.stamp !== this.lastGood?.game.stamp;
  }

  get journalEntry(): JournalEntry | undefined {
    if (!this.game || this.isLocked) return undefined;
    return { ...this.lineage, game: { ...encodeGame(this.mode, this.game) } };
  }

  get unfinished(): LoadedGame<Setup, State, Move> | undefined {
    return this.game && !isOver(this.mode, this.game.position) ? this.game : undefined;
  }

  get bookmark(): Bookmark | undefined {
    return this.game && bookmarkFor(this.mode, this.game, this.changedAt ?? Date.now());
  }

  refresh(): Promise<void> {
    return this.sync.request(this.owesResult ? this.writes.result : this.writes.game);
  }

  save(id: string, position: Position<Setup, State, Move>, ending?: Ending): Promise<void> {
    this.keep({ id, stamp: this.nextStamp(), position, ending });
    return this.refresh();
  }

  /** The player has seen the result, so the game's address no longer opens it. */
  leaveResult(): void {
    if (this.game?.ending) void this.save(this.game.id, this.game.position);
  }

  /** Saves time alone. The stamp stays, so that a clock never outranks another tab's move. */
  saveClock(position: Position<Setup, State, Move>): void {
    if (!this.game) return;
    this.keep({ ...this.game, position });
    void this.sync.request(this.writes.clock);
  }

  /** Saves the time as `saveClock` does, and reads the run too, in case another tab has moved on. */
  saveClockAndRefresh(position: Position<Setup, State, Move>): void {
    if (this.game) this.keep({ ...this.game, position });
    void this.refresh();
  }

  /** Makes another page's unstored game this slot's own. */
  takeOver(game: LoadedGame<Setup, State, Move>, { follows, storedId }: Lineage): void {
    if (hasSeen(this.ours, clockOf(game))) return;
    this.keep(game);
    this.lineage = { follows: [...new Set([...follows, game.stamp])], storedId };
    void this.refresh();
  }

  /** Writes nothing more of what it holds, after storage has been erased. */
  forgetChanges(): void {
    this.changedAt = undefined;
  }

  /**
   * A finished game is written only together with the records. Stored alone, a kill could leave it
   * neither counted nor there to be finished again.
   */
  private get owesResult(): boolean {
    return this.isDirty && !this.unfinished;
  }

  private get ours(): OurSave | undefined {
    return this.game && { ...this.lineage, ...clockOf(this.game), id: this.game.id };
  }

  /** Reads a save that belongs in this slot. */
  private decode(data: unknown): LoadedGame<Setup, State, Move> | Unreadable {
    const game = decodeGame(this.mode, data);
    return typeof game === 'string' || slotOf(this.mode, game) === this.name ? game : 'damaged';
  }

  private reconcile(transaction: Transaction): () => void {
    const { found, storedStamp } = this.read(transaction);
    const { value, incident } = found;
    this.isLocked = incident === 'newer';
    if (value) {
      const theirs = { ...clockOf(value), id: value.id, isOver: isOver(this.mode, value.position) };
      if (chooseSave(this.ours, theirs) === 'theirs') return this.takeUp(transaction, value, found);
    }

    const { game } = this;
    const isOwed = this.isDirty || incident === 'recovered';
    let afterWriting: (() => void) | undefined;
    if (game && isOwed && !this.isLocked) {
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
    if (!game || !this.isDirty || this.isLocked) return NOTHING;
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
      if (hasSeen(this.ours, { ...head, elapsed })) return { found: {}, storedStamp: head.stamp };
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
      this.lineage = { ...this.lineage, storedId: game.id };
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
      if (game === this.game) this.changedAt = undefined;
      afterBookmark();
    };
  }

  private writeBookmark(transaction: Transaction, bookmark: Bookmark | undefined): () => void {
    transaction.set(BOOKMARK + this.name, bookmark);
    return () => this.bookmarked.emit(bookmark);
  }

  private keep(game: LoadedGame<Setup, State, Move>): void {
    this.game = game;
    this.changedAt = Date.now();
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
      if (hasSeen(this.ours, clockOf(game))) return;
      const hasOtherMoves = this.game !== undefined && this.game.stamp !== game.stamp;
      this.game = game;
      this.lastGood = { data, game };
      this.lineage = { follows: [game.stamp, spareStamp ?? []].flat(), storedId: game.id };
      this.changedAt = undefined;
      this.replaced.emit({ hasOtherMoves });
      const news = incident ?? (hasOtherMoves ? 'overtaken' : undefined);
      if (news) this.sync.incidents.emit(news);
    };
  }
}
