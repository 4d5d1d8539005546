import * as v from 'valibot';
import { type Mode, isOver } from '../core/mode';
import { checked, listOf } from '../core/schemas';
import { type Records, recordsSchema } from './records';
import { type LoadedGame, decodeGame, encodeGame, slotOf } from './saved-game';
import { type Settings, settingsSchema } from './settings';
import { FORMAT_VERSION, isFromNewerRelease } from './version';

export interface BackupGame {
  readonly mode: Mode;
  readonly game: LoadedGame;
}

export interface Backup {
  /** In ISO 8601. */
  readonly exportedAt: string;
  readonly settings: Settings;
  readonly records: Records;
  /** The unfinished games, most recent first. */
  readonly games: readonly BackupGame[];
}

export interface BackupFault {
  readonly fault: 'too-large' | 'empty' | 'not-a-backup' | 'cut' | 'newer' | 'damaged';
}

export const MAX_BACKUP_BYTES = 5_000_000;

const FORMAT = 'lianliankan-backup';
const MAX_GAMES = 200;
const MAX_RECORD_ENTRIES = 2000;

const backupSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  exportedAt: v.pipe(
    v.string(),
    v.check((text) => /^\d{4}-/.test(text) && !isNaN(Date.parse(text))),
    v.transform((text) => new Date(text).toISOString()),
  ),
  settings: settingsSchema,
  records: v.pipe(
    recordsSchema,
    v.check(({ tallies, months }) =>
      [tallies, months].every((entries) => Object.keys(entries).length <= MAX_RECORD_ENTRIES),
    ),
  ),
  games: listOf(v.looseObject({ mode: v.string() }), MAX_GAMES),
});

/** Writes ASCII alone, which no editor or mail program can store in the wrong encoding. */
export function writeBackup({ games, ...rest }: Backup): string {
  const saved = games.map(({ mode, game }) => encodeGame(mode, game));
  const json = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...rest, games: saved });
  return json.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Reads an untrusted file or paste. Every game in it is replayed before any is accepted. */
export function readBackup(
  source: Uint8Array | string,
  modes: readonly Mode[],
): Backup | BackupFault {
  if (source.length > MAX_BACKUP_BYTES) return { fault: 'too-large' };
  const text = (typeof source === 'string' ? source : decodeText(source)).trim();
  if (text === '') return { fault: 'empty' };

  const data = parseJson(text) ?? parseJson(outOfMessage(text));
  if (data === undefined && text.includes(FORMAT)) {
    return { fault: isCutShort(text) ? 'cut' : 'damaged' };
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) return { fault: 'not-a-backup' };
  if (isFromNewerRelease(data)) return { fault: 'newer' };

  const backup = checked(backupSchema, data);
  const games = backup && decodeGames(backup.games, modes);
  if (!games) return { fault: 'damaged' };
  const { exportedAt, settings, records } = backup;
  return { exportedAt, settings, records, games };
}

function decodeGames(saves: { mode: string }[], modes: readonly Mode[]): BackupGame[] | undefined {
  const bySlot = new Map<string, BackupGame>();
  for (const save of saves) {
    const mode = modes.find(({ id }) => id === save.mode);
    const game = mode && decodeGame(mode, save);
    if (!game || isOver(mode, game.position)) return undefined;
    const slot = slotOf(mode, game);
    if (bySlot.has(slot)) return undefined;
    bySlot.set(slot, { mode, game });
  }
  return [...bySlot.values()];
}

/** Editors save JSON as UTF-8 or UTF-16, with or without a byte-order mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  const isLittleEndian = first === 0xff || second === 0;
  const encoding = isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Undoes what chat, mail and notes do to a text: words around it, wrapping, no-break spaces. */
function outOfMessage(text: string): string {
  return text
    .slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
    .replace(/[\r\n][\s>]*/g, '')
    .replace(/\s/g, ' ');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isCutShort(text: string): boolean {
  return text.split('{').length !== text.split('}').length;
}
