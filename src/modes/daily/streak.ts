import { addDays } from '../../core/dates';
import type { Records } from '../../store/formats/records';
import { hasLostADate, lastOnTime, locateDay } from '../../store/records';
import { localDate, localZone } from '../../store/today';

type DayMark = 'on-time' | 'late' | 'open';

/** A backup may claim any moment, but dates have four digits. */
const LAST_PLAUSIBLE_MS = Date.UTC(9000, 0);

function hasMark(records: Records, date: string, mark: 'cleared' | 'onTime'): boolean {
  const { month, bit } = locateDay(date);
  return ((records.months[month]?.[mark] ?? 0) & bit) !== 0;
}

export function markOf(records: Records, date: string): DayMark {
  if (!hasMark(records, date, 'cleared')) return 'open';
  return hasMark(records, date, 'onTime') ? 'on-time' : 'late';
}

/**
 * How many dates in a row were cleared on their own day. It goes by dates and never by hours, so
 * daylight saving cannot break it. Today may still be open, and a date that was flown over neither
 * counts nor breaks the row. If the clock or the zone has gone back, days ahead count too.
 */
export function streakOf(records: Records, now = new Date()): number {
  const today = localDate(now);
  const playedAt = Math.min(lastOnTime(records)?.endedAt ?? -Infinity, LAST_PLAUSIBLE_MS);
  const lastPlayed = localDate(new Date(Math.max(playedAt, now.getTime())));
  const offsets = hasLostADate(records, localZone(now)) ? [1, 0, -1, -2] : [1, 0, -1];
  const dates = [today, lastPlayed].flatMap((date) => offsets.map((days) => addDays(date, days)));
  return Math.max(...dates.map((date) => rowEndingOn(records, date)));
}

function rowEndingOn(records: Records, last: string): number {
  let length = 0;
  for (let date = last; hasMark(records, date, 'onTime'); date = addDays(date, -1)) {
    if (hasMark(records, date, 'cleared')) length++;
  }
  return length;
}
