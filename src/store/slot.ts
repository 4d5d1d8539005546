import * as v from 'valibot';
import { type Mode, isOver } from '../core/mode';
import type { Position } from '../core/run';
import { checked } from '../core/schemas';
import type { Draft } from './platform';
import {
  BOOKMARK_PREFIX,
  type Bookmark,
  GAME_PREFIX,
  type LoadedGame,
  bookmarkFor,
  decodeGame,
  encodeGame,
  slotOf,
} from './saved-game';
import { Signal } from '../core/signal';
import { keysWithSpare, readWithSpare, writeWithSpare } from './spare-copy';
import type { Incident, Stored, Vault } from './vault';
import { FORMAT_VERSION } from './version';

/** Enough of a save to tell whose it is, without replaying it. */
const headSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  stamp: v.string(),
  run: v.object({ elapsed: v.number() }),
});

const noteSchema = v.object({ follows: v.array(v.string()), game: v.unknown() });

/**
 * One save slot. It writes only over a save that it has read or written itself. Anything else
 * there is newer, or was hidden by a failed read, and is taken up instead.
 */
export class Slot<Setup = unknown, State = unknown, Move = unknown> implements Stored {
  /** Storage held another game, or more of this one, and `game` is now that. */
  readonly replaced = new Signal();
  /** Storage now has this bookmark for the slot, or none. */
  readonly bookmarked = new Signal<Bookmark | undefined>();
  readonly keys: readonly string[];
  game: LoadedGame<Setup, State, Move> | undefined;
  /** `game` has changes that storage lacks. */
  isDirty = false;
  /** A newer release owns the slot, so nothing is written. */
  isLocked = false;
  private readonly key: string;
  private readStamp: string | undefined;
  private storedId: string | undefined;
  /** The stamp of a finished game that is not written until its result has been. */
  private heldStamp: string | undefined;
  /** The stamps that storage may still have, while `game` is one or more moves past them. */
  private outgrown: string[] = [];
  private stamps = 0;
  private savedAt = 0;

  constructor(
    private readonly vault: Vault,
    readonly mode: Mode<Setup, State, Move>,
    readonly name: string,
    private readonly writer: string,
  ) {
    this.key = GAME_PREFIX + name;
    this.keys = keysWithSpare(this.key);
  }

  get unfinished(): LoadedGame<Setup, State, Move> | undefined {
    return this.game && !isOver(this.mode, this.game.position) ? this.game : undefined;
  }

  get bookmark(): Bookmark | undefined {
    return this.unfinished && bookmarkFor(this.mode, this.unfinished, this.savedAt);
  }

  refresh(): Promise<void> {
    return this.vault.sync(this);
  }

  save(id: string, position: Position<Setup, State, Move>): Promise<void> {
    return this.write({ id, stamp: this.nextStamp(), position });
  }

  /**
   * Saves a finished game once it has been counted. Stored any sooner, a kill could leave it
   * neither in the records nor there to be finished again.
   */
  saveFinished(id: string, position: Position<Setup, State, Move>, counted: Promise<void>): void {
    const stamp = this.nextStamp();
    this.heldStamp = stamp;
    this.keep({ id, stamp, position });
    void counted.then(() => {
      if (this.heldStamp === stamp) this.heldStamp = undefined;
      return this.refresh();
    });
  }

  /** Saves time alone. The stamp stays, so that a clock never outranks another tab's move. */
  saveClock(position: Position<Setup, State, Move>): void {
    if (this.game) void this.write({ ...this.game, position });
  }

  /** A reload would cut off the save that is under way, so its moves are left in a note. */
  leaveNote(): void {
    const { game, outgrown: follows } = this;
    if (!game || !this.isDirty || this.isLocked || follows.length === 0) return;
    this.vault.storage.partingNote = { follows, game: encodeGame(this.mode, game) };
  }

  /** Where a closed page had got to, unless the stored game has gone another way since. */
  takeNote(): Position<Setup, State, Move> | undefined {
    if (this.isDirty) return undefined;
    const { storage } = this.vault;
    const note = checked(noteSchema, storage.partingNote);
    const later = this.game && note?.follows.includes(this.game.stamp) && this.decode(note.game);
    if (!later || later.id !== this.game?.id) return undefined;
    storage.partingNote = undefined;
    return later.position;
  }

  reconcile(draft: Draft): () => void {
    const { value: found, incident } = this.isUpToDate(draft)
      ? {}
      : readWithSpare(draft, this.key, (data) => this.decode(data));
    this.isLocked = incident === 'newer';
    if (found && !this.mayWriteOver(found)) return () => this.takeUp(found, incident);

    const mayWrite = this.isDirty && !this.isLocked && this.game?.stamp !== this.heldStamp;
    const written = mayWrite ? this.game : undefined;
    const bookmark = written && this.bookmark;
    const changesBookmark = written !== undefined || incident === 'damaged';
    if (written) writeWithSpare(draft, this.key, encodeGame(this.mode, written));
    if (changesBookmark) draft.set(BOOKMARK_PREFIX + this.name, bookmark);
    return () => {
      if (changesBookmark) this.bookmarked.emit(bookmark);
      if (written) this.storedId = written.id;
      if (written === this.game) this.isDirty = false;
      if (incident) this.vault.incidents.emit(incident);
    };
  }

  private nextStamp(): string {
    return `${this.writer}.${++this.stamps}`;
  }

  private write(game: LoadedGame<Setup, State, Move>): Promise<void> {
    this.keep(game);
    return this.refresh();
  }

  private keep(game: LoadedGame<Setup, State, Move>): void {
    if (!this.isDirty) this.outgrown = [];
    if (this.game && this.game.stamp !== game.stamp) this.outgrown.push(this.game.stamp);
    this.game = game;
    this.isDirty = true;
    this.savedAt = Date.now();
  }

  private decode(data: unknown): LoadedGame<Setup, State, Move> | undefined {
    const game = decodeGame(this.mode, data);
    return game && slotOf(this.mode, game) === this.name ? game : undefined;
  }

  private isUpToDate(draft: Draft): boolean {
    const head = checked(headSchema, draft.get(this.key));
    return head !== undefined && this.hasSeen(head.stamp, head.run.elapsed);
  }

  private hasSeen(stamp: string, elapsed: number): boolean {
    if (stamp === this.game?.stamp) return elapsed <= this.game.position.run.elapsed;
    return stamp === this.readStamp || stamp.startsWith(`${this.writer}.`);
  }

  private mayWriteOver({ id, stamp, position }: LoadedGame<Setup, State, Move>): boolean {
    if (this.hasSeen(stamp, position.run.elapsed)) return true;
    // A game that has never been stored may follow any finished one.
    const isNewGame = this.isDirty && this.game?.id !== id && this.game?.id !== this.storedId;
    return isNewGame && isOver(this.mode, position);
  }

  private takeUp(found: LoadedGame<Setup, State, Move>, incident: Incident | undefined): void {
    // An earlier transaction may have brought the same save, and play may have gone on from it.
    if (this.hasSeen(found.stamp, found.position.run.elapsed)) return;
    const isOvertaken = this.game !== undefined && this.game.stamp !== found.stamp;
    this.game = found;
    this.readStamp = found.stamp;
    this.storedId = found.id;
    this.isDirty = false;
    this.replaced.emit();
    const news = incident ?? (isOvertaken ? 'overtaken' : undefined);
    if (news) this.vault.incidents.emit(news);
  }
}
