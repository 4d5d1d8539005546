import { msg, str } from '@lit/localize';
import type { Mode } from '../../../core/mode';
import { asOneLine, codesIn } from '../../../games/link/challenge/find-codes';
import {
  type BackupFault,
  type BackupGame,
  MAX_BACKUPS,
  type ReadBackup,
} from '../../../store/formats/backup';
import type { Records } from '../../../store/formats/records';
import type { LoadedGame } from '../../../store/formats/saved-game';
import type { PhotoFault } from '../../../store/photo-files';
import { formatNumber, formatTimeTaken, paragraph } from '../../kit/words/format';
import { locale } from '../../kit/words/locale';
import { noRoomInWords } from '../../kit/words/removal';
import { type ModeEntry, modeName } from '../mode-entry';
import type { ArchiveFault } from '../../../store/formats/archive';
import { photoFaultInWords, photosLeftOutInWords } from '../../kit/words/photo-faults';
import { describeProgress } from '../../play/progress-words';

/** What an import did with a backup, and how many finished games the records gained. */
export interface Imported {
  readonly isSaved: boolean;
  /** There is no room for another made board. */
  readonly isFull: boolean;
  readonly photoFault: PhotoFault | undefined;
  readonly taken: readonly BackupGame[];
  /** The player kept the games that these would have replaced. */
  readonly declined: readonly BackupGame[];
  readonly gained: number;
}

/** Those that are missing are not said. */
export type Lines = (string | false | undefined)[];

const formatList = (names: string[]): string => new Intl.ListFormat(locale()).format(names);

const MOST_NAMED = 8;

function countedName(modes: readonly ModeEntry[], id: string, count: number): string {
  return count > 1 ? `${modeName(modes, id)} × ${formatNumber(count)}` : modeName(modes, id);
}

export function finishedGames({ tallies }: Records): number {
  return Object.values(tallies).reduce((sum, tally) => sum + tally.played, 0);
}

/** Enough to tell one backup from another. */
export function describeBackup({ exportedAt, records, games }: ReadBackup): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  const when = new Date(exportedAt).toLocaleString(locale(), style);
  const finished = formatNumber(finishedGames(records));
  return msg(str`${when} · ${finished} finished, ${games.length} unfinished`);
}

/** The time played tells two points of a game apart where nothing else does. */
export function howFar(mode: Mode, { position }: LoadedGame): string {
  const played = msg(str`${formatTimeTaken(position.run.elapsed)} played`);
  return [describeProgress(mode.progress?.(position) ?? {}), played].filter(Boolean).join(' · ');
}

/** One name for each game, with its level or day. Many of one mode are only counted. */
export function gameNames(games: readonly BackupGame[], modes: readonly ModeEntry[]): string {
  const nameOf = ({ mode, game }: BackupGame): string => {
    const { level, date } = mode.progress?.(game.position) ?? {};
    const [name, which] = [modeName(modes, mode.id), describeProgress({ level, date })];
    return which ? msg(str`${name} (${which})`) : name;
  };
  const namesOf = (id: string): string[] => {
    const own = games.filter(({ mode }) => mode.id === id);
    return own.length > MOST_NAMED ? [countedName(modes, id, own.length)] : own.map(nameOf);
  };
  return formatList([...new Set(games.map(({ mode }) => mode.id))].flatMap(namesOf));
}

/** Names the games of a backup that this release cannot play, if it has any. */
export function leftOutNews({ leftOut }: ReadBackup, modes: readonly ModeEntry[]): string {
  if (leftOut.length === 0) return '';
  const counted = (id: string): string =>
    countedName(modes, id, leftOut.filter((each) => each === id).length);
  const names = formatList([...new Set(leftOut)].map(counted));
  return msg(
    str`Unfinished games that need a newer version are left out: ${names}. Keep the backup, and import it again after updating.`,
  );
}

/** What an export had to leave out. */
export function exportNews(gaps: {
  gamesLeftOut: number;
  leavesTapesOut: boolean;
  lacksPhotos: boolean;
}): Lines {
  const games = formatNumber(gaps.gamesLeftOut);
  return [
    gaps.gamesLeftOut > 0 &&
      msg(str`A backup is at most 5 MB. Unfinished games that did not fit: ${games}.`),
    gaps.leavesTapesOut && msg('Your reviews did not fit in the backup.'),
    gaps.lacksPhotos && photosLeftOutInWords(),
  ];
}

/** How an import went. It accounts for every game of the backup, a line for each fate. */
export function importNews(
  backup: ReadBackup,
  { isSaved, isFull, photoFault, taken, declined, gained }: Imported,
  modes: readonly ModeEntry[],
): Lines {
  const planned = new Set([...taken, ...declined].map(({ game }) => game));
  const skipped = backup.games.filter(({ game }) => !planned.has(game));
  const namesOf = (games: readonly BackupGame[]): string => gameNames(games, modes);
  const fates = [
    msg('The backup was imported.'),
    msg(str`Finished games added to your records: ${formatNumber(gained)}.`),
    taken.length > 0 && msg(str`Unfinished games brought in: ${namesOf(taken)}.`),
    declined.length > 0 && msg(str`Not brought in, as you kept your own: ${namesOf(declined)}.`),
    skipped.length > 0 && msg(str`Already here, or finished since: ${namesOf(skipped)}.`),
  ];
  const failure = msg('Not all of the backup could be saved. Keep it, and try again later.');
  return [
    photoFault && paragraph(msg('Not all photos came in.'), photoFaultInWords(photoFault)),
    ...(isSaved ? fates : [failure, isFull && noRoomInWords()]),
    leftOutNews(backup, modes),
  ];
}

export function explain({ fault }: BackupFault): string {
  return {
    'too-large': msg('This is too large: a backup is at most 5 MB.'),
    'too-many': msg(str`This holds more than ${MAX_BACKUPS} backups. Paste only the one you want.`),
    empty: msg('This is empty.'),
    'not-a-backup': msg('This is not a Lianliankan backup.'),
    cut: msg('This backup is cut short. If it came in several messages, paste them all, in order.'),
    newer: msg('This backup is from a newer version. Update the app first.'),
    damaged: msg('This backup is damaged.'),
  }[fault];
}

export const explainArchive = (fault: ArchiveFault): string =>
  fault === 'not-ours' ? explain({ fault: 'not-a-backup' }) : photoFaultInWords(fault);

/** A paste that is no backup may be something that the game reads elsewhere. */
export function explainPaste(found: BackupFault, source: Uint8Array | string): string {
  if (found.fault === 'damaged' && typeof source === 'string') {
    const advice = msg('If it came in several messages, paste them all, in order.');
    return paragraph(explain(found), advice);
  }
  const isChallenge =
    found.fault === 'not-a-backup' &&
    typeof source === 'string' &&
    codesIn(asOneLine(source)).length > 0;
  return isChallenge
    ? msg('This is a challenge link, not a backup. Use Paste a challenge, under Room.')
    : explain(found);
}
