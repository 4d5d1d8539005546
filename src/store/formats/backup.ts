import * as v from 'valibot';
import { type Data, type Format, latestVersion, unchanged } from '../../core/format';
import { isOver } from '../../core/match-rules';
import type { Mode } from '../../core/mode';
import { checkedJson, shortText } from '../../core/schemas';
import { FORMAT, backupsIn, chatSafeJson, namesBackupFormat } from './backup-text';
import { type MadeBoards, NO_MADE_BOARDS, madeBoardsFormat } from './made-boards';
import { type Records, recordsFormat } from './records';
import { type LoadedGame, decodeGame, encodeGame, slotOf } from './saved-game';
import { settingsFormat } from './settings';
import { type Tapes, tapesFormat } from './tapes';
import { type Unreadable, readVersioned } from './upgrade';

export interface BackupGame {
  readonly mode: Mode;
  readonly game: LoadedGame;
}

export interface Backup {
  /** In ISO 8601. */
  readonly exportedAt: string;
  /** As they are stored. */
  readonly settings: Data;
  readonly records: Records;
  readonly made: MadeBoards;
  /** Only a file has them. */
  readonly tapes?: Tapes;
  /** The unfinished games, most recent first. */
  readonly games: readonly BackupGame[];
}

export interface ReadBackup extends Backup {
  /** The mode of each game that needs a later release, and is not among `games`. */
  readonly leftOut: readonly string[];
}

export interface BackupFault {
  readonly fault: 'too-large' | 'too-many' | 'empty' | 'not-a-backup' | 'cut' | Unreadable;
}

export const MAX_BACKUP_BYTES = 5_000_000;
export const MAX_BACKUPS = 10;

/** Play alone comes near none of these. */
const RECORD_LIMITS = { entries: 2000, histories: 20, bytes: 4_000_000 };
const CUT: BackupFault = { fault: 'cut' };
/** A field's name with a space or an invisible character in it, which would pass as unknown. */
const BROKEN_KEY = /[^!-~][\w/-]*":/;
/** What the later parts of a backup hold, when it has been split over several messages. */
const LATER_PART = /\b(?:tallies|endedAt|gaveUp|move)["”]:/;

/** The settings, the records, the made boards and each game state their own versions, and are read on their own. */
const backupSchema = v.object({
  exportedAt: v.pipe(
    v.string(),
    v.check((text) => /^\d{4}-/.test(text) && !isNaN(Date.parse(text))),
    v.transform((text) => new Date(text).toISOString()),
  ),
  settings: v.unknown(),
  records: v.unknown(),
  made: v.optional(v.unknown(), NO_MADE_BOARDS),
  tapes: v.optional(v.unknown()),
  games: v.array(v.looseObject({ mode: shortText(40) })),
});

const backupFormat: Format<v.InferOutput<typeof backupSchema>> = {
  // Version 1's reader would call a backup damaged if any part of it had another version.
  upgrades: [unchanged],
  schema: backupSchema,
};

/** A backup's text, with as many of its games, the latest first, as a reader takes. */
export function writeBackup({ exportedAt, settings, records, made, tapes, games }: Backup): {
  text: string;
  gamesLeftOut: number;
  leavesTapesOut: boolean;
} {
  const empty = chatSafeJson({
    format: FORMAT,
    version: latestVersion(backupFormat.upgrades),
    exportedAt,
    settings,
    records: { ...records, device: undefined },
    made: { ...made, open: undefined },
    games: [],
  });
  let room = MAX_BACKUP_BYTES - empty.length;
  const kept: string[] = [];
  for (const { mode, game } of games) {
    const json = chatSafeJson(encodeGame(mode, game));
    if (json.length >= room) continue;
    room -= json.length + ','.length;
    kept.push(json);
  }
  // The games kept for review come last, so that they crowd out no unfinished one.
  const reviews = tapes?.tapes[0] ? `,"tapes":${chatSafeJson(tapes)}` : '';
  const leavesTapesOut = reviews !== '' && reviews.length >= room;
  const text = `${empty.slice(0, -']}'.length)}${kept.join(',')}]${leavesTapesOut ? '' : reviews}}`;
  return { text, gamesLeftOut: games.length - kept.length, leavesTapesOut };
}

/** Whether a reader takes these records. A merge that exceeded the limits could not be exported. */
export function fitInBackup(records: Records): boolean {
  const { tallies, tops, months, feats, told, counts } = records;
  const sizeOf = (entries: object): number => Object.keys(entries).length;
  return (
    [tallies, tops, months, feats, told].every((each) => sizeOf(each) <= RECORD_LIMITS.entries) &&
    sizeOf(counts.histories) <= RECORD_LIMITS.histories &&
    JSON.stringify(records).length <= RECORD_LIMITS.bytes
  );
}

/**
 * Each different backup in an untrusted file or paste, good or broken, or else why it has none.
 * Every game in a backup is replayed before any is accepted.
 */
export function readBackups(
  source: Uint8Array | string,
  modes: readonly Mode[],
): (ReadBackup | BackupFault)[] {
  if (source.length > MAX_BACKUP_BYTES) return [{ fault: 'too-large' }];
  const text = (typeof source === 'string' ? source : decodeText(source)).trim();
  const data = parseJson(text);
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) return findBackups(text, modes);
  const asItIs = readOne(data, modes);
  if (!('fault' in asItIs) && !BROKEN_KEY.test(text)) return [asItIs];
  // Smart punctuation and wrapping can spoil a backup and still leave good JSON.
  return [findBackups(text, modes).find((mended) => !('fault' in mended)) ?? asItIs];
}

function findBackups(text: string, modes: readonly Mode[]): (ReadBackup | BackupFault)[] {
  const found = backupsIn(text, MAX_BACKUPS + 1);
  if (found.length === 0) return [{ fault: whyNoBackup(text) }];
  if (found.length > MAX_BACKUPS) return [{ fault: 'too-many' }];

  const different = [...new Map(found.map((each) => [each.json, each])).values()];
  const reads = different.map(({ json, isCut }) => ({
    json,
    isCut,
    read: isCut ? CUT : readOne(parseJson(json), modes),
  }));
  const times = reads.flatMap(({ read }) => ('fault' in read ? [] : read.exportedAt));
  // A reply may quote only the start of the backup that it also holds whole.
  const isExcerpt = (json: string): boolean => times.some((time) => json.includes(time));
  return reads.filter(({ json, isCut }) => !(isCut && isExcerpt(json))).map(({ read }) => read);
}

function whyNoBackup(text: string): BackupFault['fault'] {
  if (text === '') return 'empty';
  if (namesBackupFormat(text)) return 'damaged';
  return LATER_PART.test(text) && parseJson(text) === undefined ? 'cut' : 'not-a-backup';
}

function readOne(data: unknown, modes: readonly Mode[]): ReadBackup | BackupFault {
  const backup = readParts(data, modes);
  return typeof backup === 'string' ? { fault: backup } : backup;
}

function readParts(data: unknown, modes: readonly Mode[]): ReadBackup | Unreadable {
  const backup = readVersioned(backupFormat, data);
  if (typeof backup === 'string') return backup;
  const settings = readVersioned(settingsFormat, backup.settings);
  if (typeof settings === 'string') return settings;
  const records = readVersioned(recordsFormat, backup.records);
  if (typeof records === 'string') return records;
  const made = readVersioned(madeBoardsFormat, backup.made);
  if (typeof made === 'string') return made;
  const tapes = backup.tapes === undefined ? undefined : readVersioned(tapesFormat, backup.tapes);
  if (typeof tapes === 'string') return tapes;
  const games = fitInBackup(records) && readGames(backup.games, modes);
  return games
    ? { exportedAt: backup.exportedAt, settings, records, made, tapes, ...games }
    : 'damaged';
}

function readGames(
  saves: readonly { mode: string }[],
  modes: readonly Mode[],
): Pick<ReadBackup, 'games' | 'leftOut'> | undefined {
  const bySlot = new Map<string, BackupGame>();
  const leftOut: string[] = [];
  for (const save of saves) {
    const mode = modes.find(({ id }) => id === save.mode);
    const game = mode ? decodeGame(mode, save) : 'newer';
    if (!mode || game === 'newer') {
      leftOut.push(save.mode);
      continue;
    }
    if (game === 'damaged' || isOver(mode, game.position)) return undefined;
    const slot = slotOf(mode, game);
    if (bySlot.has(slot)) return undefined;
    bySlot.set(slot, { mode, game });
  }
  return { games: [...bySlot.values()], leftOut };
}

/** Editors save JSON as UTF-8 or UTF-16, with or without a byte-order mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  const isLittleEndian = first === 0xff || second === 0;
  const encoding = isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

const parseJson = (text: string): unknown => checkedJson(v.unknown(), text);
