import type { Mode } from '../core/mode';
import type { Random } from '../core/random';
import { checked } from '../core/schemas';
import { BOOKMARK_PREFIX, type Bookmark, bookmarkSchema, newId, slotName } from './saved-game';
import { Signal } from '../core/signal';
import { Slot } from './slot';
import { RETRY_MS, type Vault } from './vault';
import { inTime } from './deadline';

/** All the save slots, and the list of unfinished games. */
export class Shelf {
  readonly changed = new Signal();
  private stored: readonly Bookmark[] = [];
  /** Slots stay in memory while they hold what storage lacks, so play goes on without it. */
  private readonly inUse = new Map<string, Slot>();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly vault: Vault,
    private readonly random: Random,
  ) {}

  /** The unfinished games, most recent first. */
  get bookmarks(): Bookmark[] {
    const unsaved = [...this.inUse.values()].filter((slot) => slot.isDirty);
    return [
      ...unsaved.flatMap((slot) => slot.bookmark ?? []),
      ...this.stored.filter((mark) => !unsaved.some((slot) => slot.name === mark.slot)),
    ].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The slot for a game, read as far as storage allows. */
  async open<Setup, State, Move>(
    mode: Mode<Setup, State, Move>,
    variant: string,
  ): Promise<Slot<Setup, State, Move>> {
    for (const [name, slot] of this.inUse) if (!slot.isDirty) this.inUse.delete(name);
    const name = slotName(mode, variant);
    // A slot's name begins with its mode's id, so one of this name holds this mode's types.
    const kept = this.inUse.get(name) as Slot<Setup, State, Move> | undefined;
    const slot = kept ?? this.newSlot(mode, name);
    await slot.refresh();
    this.inUse.set(name, slot);
    return slot;
  }

  /** Reads the list again. A late answer still counts, after the promise has resolved. */
  async refresh(): Promise<void> {
    const reading = this.vault.storage.valuesWithPrefix(BOOKMARK_PREFIX).then((values) => {
      this.stored = values.flatMap((value) => checked(bookmarkSchema, value) ?? []);
      this.changed.emit();
    });
    reading.catch(() => {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.refresh(), RETRY_MS);
    });
    await inTime(reading);
  }

  /** Forgets all games, after storage has been erased. */
  reset(): void {
    for (const slot of this.inUse.values()) slot.isDirty = false;
    this.stored = [];
    this.changed.emit();
  }

  private newSlot<Setup, State, Move>(
    mode: Mode<Setup, State, Move>,
    name: string,
  ): Slot<Setup, State, Move> {
    const slot = new Slot(this.vault, mode, name, newId(this.random));
    slot.bookmarked.listen((bookmark) => {
      const others = this.stored.filter((mark) => mark.slot !== name);
      this.stored = bookmark ? [bookmark, ...others] : others;
    });
    return slot;
  }
}
