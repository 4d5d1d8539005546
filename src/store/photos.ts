import { range } from '../core/lists';
import { checked } from '../core/schemas';
import { Signal } from '../core/signal';
import {
  MAX_PHOTO_TILES,
  PHOTO_TILE_VERSION,
  type PhotoTile,
  photoTileFormat,
  storedPhotoSchema,
} from './formats/photo';
import { readVersioned } from './formats/upgrade';
import { PHOTO, PHOTO_TILE } from './keys';
import { type StoreRoot, onDemand } from './on-demand';
import type { Jpeg, Transaction } from './platform';

export type NewTile = Omit<PhotoTile, 'version' | 'slot'>;

const SLOTS = range(MAX_PHOTO_TILES);
const keyOf = (slot: number): string => PHOTO_TILE + String(slot);

/** By slot. A later release's tile keeps its slot, and a damaged one gives it up. */
type Slots = (PhotoTile | 'newer' | undefined)[];

const tilesIn = (slots: Slots): PhotoTile[] => slots.filter((tile) => typeof tile === 'object');

/**
 * The player's photos and their tiles. Each change is one transaction, and shows only once it is
 * stored, so a full disk or a kill leaves all as it was.
 */
export class Photos {
  readonly changed = new Signal();
  /** In the order of their slots. */
  tiles: readonly PhotoTile[] = [];
  /** Whether the last reading or change worked. */
  isInStep = false;
  /** How often all data has been erased. An import that began before that must stop. */
  erasures = 0;

  constructor(private readonly store: StoreRoot) {}

  async refresh(): Promise<void> {
    await this.transact(() => true, 'check');
  }

  reset(): void {
    this.erasures++;
    this.show([]);
  }

  /** Adds the tiles of one photo that are not here yet, as far as there is room. Answers with them. */
  add(tiles: readonly NewTile[], photo?: Jpeg): Promise<PhotoTile[] | undefined> {
    return this.transact((slots, transaction) => {
      const free = SLOTS.filter((slot) => !slots[slot]);
      const added = tiles
        .filter(({ id }) => tilesIn(slots).every((tile) => tile.id !== id))
        .slice(0, free.length)
        .map((tile, index) => ({ ...tile, version: PHOTO_TILE_VERSION, slot: free[index] ?? 0 }));
      for (const tile of added) transaction.set(keyOf(tile.slot), (slots[tile.slot] = tile));
      if (photo && added[0]) transaction.set(PHOTO + added[0].photo, photo);
      return added;
    });
  }

  change(
    id: string,
    changes: Partial<Omit<NewTile, 'id' | 'photo'>>,
  ): Promise<boolean | undefined> {
    return this.transact((slots, transaction) => {
      const tile = tilesIn(slots).find((each) => each.id === id);
      if (tile) transaction.set(keyOf(tile.slot), (slots[tile.slot] = { ...tile, ...changes }));
      return true;
    });
  }

  /** A photo goes with its last tile. */
  remove({ id, photo, slot }: PhotoTile): Promise<boolean | undefined> {
    return this.transact((slots, transaction) => {
      if (tilesIn(slots).some((tile) => tile.id === id && tile.slot === slot))
        transaction.set(keyOf(slot), (slots[slot] = undefined));
      const isUsed = slots.some((tile) => tile === 'newer' || tile?.photo === photo);
      if (!isUsed) transaction.set(PHOTO + photo, undefined);
      return true;
    });
  }

  /** The scaled copy that a tile was cut from. */
  async whole(photo: string): Promise<Jpeg | undefined> {
    const { sync } = this.store;
    const read = (transaction: Transaction): unknown => transaction.get(PHOTO + photo);
    return checked(
      storedPhotoSchema,
      await sync.deadline.inTime(() => sync.storage.transact([PHOTO + photo], read, 'check')),
    );
  }

  /** Undefined if storage refused it. */
  private async transact<Result>(
    edit: (slots: Slots, transaction: Transaction) => Result,
    purpose: 'check' | 'write' = 'write',
  ): Promise<Result | undefined> {
    const { sync } = this.store;
    const work = (transaction: Transaction): { slots: Slots; result: Result } => {
      const slots = SLOTS.map((slot) => {
        const read = readVersioned(photoTileFormat, transaction.get(keyOf(slot)));
        if (typeof read === 'string') return read === 'newer' ? read : undefined;
        return { ...read, slot };
      });
      return { slots, result: edit(slots, transaction) };
    };
    const done = await sync.deadline.inTime(() =>
      sync.storage.transact(SLOTS.map(keyOf), work, purpose),
    );
    this.isInStep = done !== undefined;
    if (done) this.show(tilesIn(done.slots));
    return done?.result;
  }

  /** A tile that is as it was stays the same object, so that nothing draws it again. */
  private show(tiles: readonly PhotoTile[]): void {
    const markOf = ({ id, slot, name, frame }: PhotoTile): string =>
      JSON.stringify([id, slot, name, frame]);
    const before = this.tiles;
    const kept = tiles.map((tile) => before.find((each) => markOf(each) === markOf(tile)) ?? tile);
    if (kept.length === before.length && kept.every((tile, index) => tile === before[index]))
      return;
    this.tiles = kept;
    this.changed.emit();
  }
}

export const photosOf = onDemand((store) => new Photos(store));

/** Below this mean difference of their thumbs, from 0 to 255, two tiles are easy to mistake. */
const ALIKE = 11;

/** The pairs of tiles that look alike. */
export function lookAlikes(tiles: readonly PhotoTile[]): (readonly [PhotoTile, PhotoTile])[] {
  const difference = ({ thumb: a }: PhotoTile, { thumb: b }: PhotoTile): number =>
    a.reduce((sum, value, index) => sum + Math.abs(value - (b[index] ?? 0)), 0) / a.length;
  return tiles.flatMap((first, index) =>
    tiles
      .slice(index + 1)
      .filter((second) => difference(first, second) < ALIKE)
      .map((second) => [first, second] as const),
  );
}
