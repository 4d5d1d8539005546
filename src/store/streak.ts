import { addDays } from '../core/dates';
import { type Records, locateDay } from './records';

export type DayResult = 'on-time' | 'late' | 'open';

/** Today on this device's calendar, as `YYYY-MM-DD`. */
export function localDate(now = new Date()): string {
  const local = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(local).toISOString().slice(0, 10);
}

export function dayResult(records: Records, date: string): DayResult {
  const { month, bit } = locateDay(date);
  const { cleared = 0, onTime = 0 } = records.months[month] ?? {};
  if (onTime & bit) return 'on-time';
  return cleared & bit ? 'late' : 'open';
}

/**
 * How many dates in a row were cleared on their own day. It goes by dates and never by hours, so
 * daylight saving cannot break it. Today may still be open, and after travelling west tomorrow
 * may be done already.
 */
export function streakOf(records: Records, today: string): number {
  const isOnTime = (date: string): boolean => dayResult(records, date) === 'on-time';
  const runEndingOn = (last: string): number => {
    let length = 0;
    while (isOnTime(addDays(last, -length))) length++;
    return length;
  };
  return Math.max(...[1, 0, -1].map((days) => runEndingOn(addDays(today, days))));
}
