import { addDays } from '../../core/dates';
import type { Records } from '../../store/formats/records';
import { hasDayMark, hasLostADate, lastOnTime } from '../../store/day-marks';
import { localDate, localZone } from '../../store/today';
import { datesOfMonth } from './months';

type DayMark = 'on-time' | 'late' | 'open';

/** A backup may claim any moment, but dates have four digits. */
const LAST_PLAUSIBLE_MS = Date.UTC(9000, 0);

export function markOf(records: Records, date: string): DayMark {
  if (!hasDayMark(records, date, 'cleared')) return 'open';
  return hasDayMark(records, date, 'onTime') ? 'on-time' : 'late';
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
  for (let date = last; hasDayMark(records, date, 'onTime'); date = addDays(date, -1)) {
    if (hasDayMark(records, date, 'cleared')) length++;
  }
  return length;
}

/** The longest row that there has ever been. No mark is ever taken back, so it cannot shrink. */
export function longestStreak(records: Records): number {
  const isOnTime = (date: string): boolean => hasDayMark(records, date, 'onTime');
  return Object.keys(records.months)
    .flatMap(datesOfMonth)
    .filter((date) => isOnTime(date) && !isOnTime(addDays(date, 1)))
    .reduce((longest, last) => Math.max(longest, rowEndingOn(records, last)), 0);
}
