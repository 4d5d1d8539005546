import { dateOfDay, dayNumber } from '../../core/dates';
import type { Records } from '../../store/formats/records';
import { hasDayMark, hasLostADate, lastOnTime } from '../../store/day-marks';
import { localDate, localZone } from '../../store/today';
import { markedMonths } from './months';

type DayMark = 'on-time' | 'late' | 'open';

/** A backup may claim any moment, but dates have four digits. */
const LAST_PLAUSIBLE_MS = Date.UTC(9000, 0);

/** Two missed days that are at least this far apart are both forgiven, whatever their weekdays. */
export const WEEK = 7;

export interface Streak {
  /** The days that were cleared. A forgiven one adds nothing. */
  readonly length: number;
  /** The missed dates that it has passed over, the earliest first. */
  readonly forgiven: readonly string[];
  /** Its first date, if it was longer until a second day was missed within a week. */
  readonly cutBackTo?: string;
}

/** A day that was cleared on time, or else flown over. */
interface KeptDay {
  readonly day: number;
  readonly isCleared: boolean;
}

interface Row {
  readonly length: number;
  readonly forgiven: readonly number[];
  readonly cutBackTo?: number;
  /** Of all rows up to this one. */
  readonly longest: number;
}

export function markOf(records: Records, date: string): DayMark {
  if (!hasDayMark(records, date, 'cleared')) return 'open';
  return hasDayMark(records, date, 'onTime') ? 'on-time' : 'late';
}

/**
 * The longest row of dates up to now in which no week has two missed days. It goes by dates and
 * never by hours, so daylight saving cannot break it. Today may still be open, and a date that was
 * flown over neither counts nor is missed. If the clock or the zone has gone back, days ahead count
 * too.
 */
export function currentStreak(records: Records, now = new Date()): Streak {
  const today = dayNumber(localDate(now));
  const playedAt = Math.min(lastOnTime(records)?.endedAt ?? -Infinity, LAST_PLAUSIBLE_MS);
  const lastPlayed = dayNumber(localDate(new Date(Math.max(playedAt, now.getTime()))));
  const offsets = hasLostADate(records, localZone(now)) ? [-2, -1, 0, 1] : [-1, 0, 1];
  const kept = keptDays(records);
  const { length, forgiven, cutBackTo } = [...new Set([today, lastPlayed])]
    .flatMap((day) => offsets.map((days) => rowEndingOn(kept, day + days)))
    // Of two that are as long, the earlier has had no more to forgive.
    .reduce((best, row) => (row.length > best.length ? row : best));
  if (length === 0) return { length, forgiven: [] };
  return {
    length,
    forgiven: forgiven.filter((day) => day < today).map(dateOfDay),
    cutBackTo: cutBackTo === undefined ? undefined : dateOfDay(cutBackTo),
  };
}

export const streakOf = (records: Records, now = new Date()): number =>
  currentStreak(records, now).length;

/** No mark is ever taken back, and one more can only join rows, so this cannot shrink. */
export function longestStreak(records: Records): number {
  const kept = keptDays(records);
  return rowEndingOn(kept, kept.at(-1)?.day ?? 0).longest;
}

function keptDays(records: Records): KeptDay[] {
  const kept: KeptDay[] = [];
  for (const { first, length, cleared, onTime } of markedMonths(records)) {
    for (let day = 0; day < length; day++) {
      if ((onTime >> day) & 1)
        kept.push({ day: first + day, isCleared: ((cleared >> day) & 1) > 0 });
    }
  }
  return kept;
}

function rowEndingOn(kept: readonly KeptDay[], last: number): Row {
  let [length, longest, sinceMissed, previous] = [0, 0, 0, -Infinity];
  let forgiven: number[] = [];
  let cutBackTo: number | undefined;

  const passOver = (missed: number): void => {
    const earlier = forgiven.at(-1) ?? -Infinity;
    if (missed > previous + 1) [length, forgiven, cutBackTo] = [0, [], undefined];
    // To start from nothing would let an imported day, with its own gap, shorten a later row.
    else if (missed - earlier < WEEK)
      [length, forgiven, cutBackTo] = [sinceMissed, [missed], earlier + 1];
    else forgiven.push(missed);
    sinceMissed = 0;
  };

  for (const { day, isCleared } of kept) {
    if (day > last) break;
    if (day > previous + 1) passOver(day - 1);
    length += Number(isCleared);
    sinceMissed += Number(isCleared);
    longest = Math.max(longest, length);
    previous = day;
  }
  if (last > previous) passOver(last);
  return { length, forgiven, cutBackTo, longest };
}
