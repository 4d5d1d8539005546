import type { Mode } from '../core/mode';
import { type Random, randomId } from '../core/random';
import { checked } from '../core/schemas';
import { type Bookmark, bookmarkSchema } from './formats/bookmark';
import { type LoadedGame, slotName, slotOf } from './formats/saved-game';
import { BOOKMARK } from './keys';
import { Signal } from '../core/signal';
import { type Lineage, stampsOf } from './save-choice';
import { SaveSlot } from './save-slot';
import { RETRY_MS, type StorageSync, type Synced } from './storage-sync';

/** All the save slots, and the list of unfinished games. */
export class SavedGames {
  readonly changed = new Signal();
  private stored: readonly Bookmark[] = [];
  /** Slots stay in memory while they hold what storage lacks, so play goes on without it. */
  private readonly inUse = new Map<string, SaveSlot>();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly sync: StorageSync,
    private readonly records: Synced,
    private readonly random: Random,
  ) {}

  /** The slots that hold what storage lacks. */
  get unsaved(): SaveSlot[] {
    return [...this.inUse.values()].filter((slot) => slot.isDirty);
  }

  /** The unfinished games, most recent first. */
  get bookmarks(): Bookmark[] {
    const { unsaved } = this;
    return [
      ...unsaved.flatMap((slot) => slot.bookmark ?? []),
      ...this.stored.filter((mark) => !unsaved.some((slot) => slot.name === mark.slot)),
    ].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The slot for a game, read as far as storage allows. */
  async open<Setup, State, Move>(
    mode: Mode<Setup, State, Move>,
    variant: string,
  ): Promise<SaveSlot<Setup, State, Move>> {
    for (const [name, slot] of this.inUse) if (!slot.isDirty) this.inUse.delete(name);
    const name = slotName(mode, variant);
    // A slot's name begins with its mode's id, so one of this name holds this mode's types.
    const kept = this.inUse.get(name) as SaveSlot<Setup, State, Move> | undefined;
    const slot = kept ?? this.newSlot(mode, name);
    await slot.refresh();
    this.inUse.set(name, slot);
    return slot;
  }

  /** Goes on with a game that another page could not store. */
  takeOver(mode: Mode, game: LoadedGame, lineage: Lineage): void {
    const name = slotOf(mode, game);
    const slot = this.inUse.get(name) ?? this.newSlot(mode, name);
    this.inUse.set(name, slot);
    slot.takeOver(game, lineage);
  }

  /** Reads the list again. A late answer still counts, after the promise has resolved. */
  async refresh(): Promise<void> {
    const reading = this.sync.storage.valuesWithPrefix(BOOKMARK).then((values) => {
      this.stored = values.flatMap((value) => checked(bookmarkSchema, value) ?? []);
      this.changed.emit();
    });
    reading.catch(() => {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.refresh(), RETRY_MS);
    });
    await this.sync.deadline.inTime(() => reading);
  }

  /** Forgets all games, after storage has been erased. */
  reset(): void {
    for (const slot of this.inUse.values()) slot.forgetChanges();
    this.stored = [];
    this.changed.emit();
  }

  private newSlot<Setup, State, Move>(
    mode: Mode<Setup, State, Move>,
    name: string,
  ): SaveSlot<Setup, State, Move> {
    const slot = new SaveSlot(this.sync, this.records, mode, name, stampsOf(randomId(this.random)));
    slot.bookmarked.listen((bookmark) => {
      const others = this.stored.filter((mark) => mark.slot !== name);
      this.stored = bookmark ? [bookmark, ...others] : others;
    });
    return slot;
  }
}
