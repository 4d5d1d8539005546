// The ways in and out for photos: pictures as cameras make them, and archives.

import { firstOfEach } from '../core/lists';
import { tidyName } from '../core/names';
import { randomId } from '../core/random';
import { type Archive, type ArchiveFault, isArchive, readArchive } from './formats/archive';
import { MAX_PHOTO_TILES, PHOTO_LIMITS, type PhotoTile, type SentTile } from './formats/photo';
import type { GameStore } from './game-store';
import { photosOf } from './photos';
import type { Jpeg, PrintFault } from './platform';

export type PhotoFault = PrintFault | ArchiveFault | 'too-large' | 'full' | 'not-stored';

/** What came of a file: its new tiles, and why there are not more. */
export interface Intake {
  readonly added: readonly PhotoTile[];
  readonly fault?: PhotoFault;
}

const refused = (fault: PhotoFault): Intake => ({ added: [], fault });

/** Takes in a picture or an archive. It never rejects, so that one bad file costs no other. */
export async function addFile(store: GameStore, file: Blob): Promise<Intake> {
  try {
    if (await isArchive(file)) {
      const archive = await readArchive(file);
      return typeof archive === 'string' ? refused(archive) : await addArchive(store, archive);
    }
    return await addPhoto(store, file);
  } catch (error) {
    store.platform.logError(error);
    return refused('unreadable');
  }
}

/** A tile that is here already only gains a name that it lacks, so opening a set twice adds nothing. */
export async function addArchive(store: GameStore, { tiles, photos }: Archive): Promise<Intake> {
  const library = await photosOf(store);
  const own = library.tiles;
  for (const { id, name } of tiles) {
    const isUnnamed = own.some((tile) => tile.id === id && !tile.name);
    if (isUnnamed && name) await library.change(id, { name: tidyName(name) });
  }
  const fresh = firstOfEach([...own, ...tiles], ({ id }) => id).slice(own.length);
  const intakes: Intake[] = [];
  for (const [id, bytes] of photos) {
    const sent = fresh.filter(({ photo }) => photo === id);
    if (sent.length > 0) intakes.push(await addPhoto(store, new Blob([bytes]), sent));
  }
  return {
    added: intakes.flatMap(({ added }) => added),
    fault: intakes.find(({ fault }) => fault)?.fault,
  };
}

/** A photo from an archive is developed again like any other, so nothing but pixels gets in. */
async function addPhoto(store: GameStore, file: Blob, sent?: readonly SentTile[]): Promise<Intake> {
  const { darkroom, random } = store.platform;
  if (file.size === 0) return refused('unreadable');
  if (file.size > PHOTO_LIMITS.bytes) return refused('too-large');
  const photos = await photosOf(store);
  if (photos.tiles.length >= MAX_PHOTO_TILES) return refused('full');
  const { erasures } = photos;
  const frames = sent?.map(({ frame }) => frame);
  const print = await (await darkroom()).develop(file, frames);
  if (photos.erasures > erasures) return { added: [] };
  if (typeof print === 'string') return refused(print);
  // Never the sender's id, which could name a photo that is here.
  const photo = randomId(random);
  const tiles = print.cuttings.map((cutting, index) => {
    const { id = randomId(random), name = '' } = sent?.[index] ?? {};
    return { ...cutting, id, photo, name: tidyName(name), size: print.size };
  });
  const added = await photos.add(tiles, print.photo);
  if (!added) return refused('not-stored');
  return { added, fault: added.length < tiles.length ? 'full' : undefined };
}

/** The player's photos, for an archive. One that storage cannot give costs none of the others. */
export async function collectPhotos(store: GameStore): Promise<Archive & { isWhole: boolean }> {
  const library = await photosOf(store);
  const { tiles: all, isInStep } = library;
  const photos = new Map<string, Jpeg>();
  for (const id of new Set(all.map(({ photo }) => photo))) {
    const bytes = await library.whole(id);
    if (bytes) photos.set(id, bytes);
  }
  const tiles = all.filter(({ photo }) => photos.has(photo));
  return { tiles, photos, isWhole: isInStep && tiles.length === all.length };
}
