/** A ZIP file of photos: a set that is sent, or with a backup's text a backup. */

import { Unzip, UnzipInflate, strFromU8, strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { type Format, latestVersion } from '../../core/format';
import { checkedJson, listOf } from '../../core/schemas';
import type { Jpeg } from '../platform';
import { MAX_ARCHIVE_BYTES, MAX_PHOTO_TILES, type SentTile, sentTileSchema } from './photo';
import { type Unreadable, readVersioned } from './upgrade';

export interface Archive {
  readonly tiles: readonly SentTile[];
  /** By their ids. In an archive that was read, they are as untrusted as any file. */
  readonly photos: ReadonlyMap<string, Jpeg>;
  readonly backup?: Uint8Array;
}

export type ArchiveFault = 'archive-too-large' | 'not-ours' | Unreadable;

const MAX_ENTRIES = 500;
/** Deflate makes at most about a thousand bytes of one, so no piece unpacks to over 17 MB. */
const PIECE_BYTES = 16_384;
const READ_BYTES = 32 * PIECE_BYTES;
/** Input that yields nothing is copied again with every piece, which would take minutes. */
const MOST_IDLE_BYTES = 16 * PIECE_BYTES;
const LIST = 'photos.json';
const BACKUP = 'backup.json';
const FORMAT = 'lianliankan-photos';

const listFormat: Format<{ readonly tiles: SentTile[] }> = {
  upgrades: [],
  schema: v.object({ format: v.literal(FORMAT), tiles: listOf(sentTileSchema, MAX_PHOTO_TILES) }),
};

export function writeArchive({ tiles, photos, backup }: Archive): Uint8Array<ArrayBuffer> {
  const list = {
    format: FORMAT,
    version: latestVersion(listFormat.upgrades),
    tiles: tiles.map(({ id, photo, name, frame }) => ({ id, photo, name, frame })),
  };
  const files = {
    [LIST]: strToU8(JSON.stringify(list)),
    ...(backup && { [BACKUP]: backup }),
    ...Object.fromEntries([...photos].map(([id, bytes]) => [`${id}.jpg`, bytes])),
  };
  // JPEG does not shrink.
  return new Uint8Array(zipSync(files, { level: 0 }));
}

/** By its content, since apps rename what they pass on. */
export const isArchive = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, 4).text()) === 'PK\x03\x04';

export async function readArchive(file: Blob): Promise<Archive | ArchiveFault> {
  if (file.size > MAX_ARCHIVE_BYTES) return 'archive-too-large';
  const files = await unpacked(file);
  if (typeof files === 'string') return files;
  const listed = files.get(LIST);
  if (!listed) return 'not-ours';
  const list = readVersioned(listFormat, checkedJson(v.unknown(), strFromU8(listed)));
  if (typeof list === 'string') return list;
  const photos = new Map<string, Jpeg>();
  for (const { photo } of list.tiles) {
    const bytes = files.get(`${photo}.jpg`);
    if (!bytes) return 'damaged';
    photos.set(photo, bytes);
  }
  return { tiles: list.tiles, photos, backup: files.get(BACKUP) };
}

/** Counts what really comes out, and believes no size that the archive states. Folders are ignored. */
async function unpacked(file: Blob): Promise<Map<string, Jpeg> | ArchiveFault> {
  const pieces = new Map<string, Jpeg[]>();
  const seen = { bytes: 0, entries: 0, unfinished: 0, idle: 0 };
  const unzip = new Unzip((entry) => {
    seen.entries++;
    seen.unfinished++;
    const own: Jpeg[] = [];
    pieces.set(entry.name.replace(/^.*[/\\]/, ''), own);
    entry.ondata = (error, piece, isLast) => {
      if (error) throw error;
      seen.bytes += piece.length;
      if (piece.length > 0) seen.idle = 0;
      seen.unfinished -= Number(isLast);
      own.push(new Uint8Array(piece));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < file.size; start += READ_BYTES) {
    const bytes = new Uint8Array(await file.slice(start, start + READ_BYTES).arrayBuffer());
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      try {
        unzip.push(bytes.subarray(at, at + PIECE_BYTES), start + at + PIECE_BYTES >= file.size);
      } catch {
        return 'damaged';
      }
      if (seen.bytes > MAX_ARCHIVE_BYTES || seen.entries > MAX_ENTRIES) return 'archive-too-large';
      seen.idle += PIECE_BYTES;
      if (seen.idle > MOST_IDLE_BYTES) return 'damaged';
    }
  }
  if (seen.unfinished > 0) return 'damaged';
  const whole = async ([name, own]: [string, Jpeg[]]): Promise<[string, Jpeg]> => [
    name,
    new Uint8Array(await new Blob(own).arrayBuffer()),
  ];
  return new Map(await Promise.all([...pieces].map(whole)));
}
