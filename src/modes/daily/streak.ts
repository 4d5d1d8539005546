import { addDays } from '../../core/dates';
import type { Records } from '../../store/formats/records';
import { locateDay } from '../../store/records';

export type DayResult = 'on-time' | 'late' | 'open';

function hasMark(records: Records, date: string, mark: 'cleared' | 'onTime'): boolean {
  const { month, bit } = locateDay(date);
  return ((records.months[month]?.[mark] ?? 0) & bit) !== 0;
}

export function dayResult(records: Records, date: string): DayResult {
  if (!hasMark(records, date, 'cleared')) return 'open';
  return hasMark(records, date, 'onTime') ? 'on-time' : 'late';
}

/**
 * How many dates in a row were cleared on their own day. It goes by dates and never by hours, so
 * daylight saving cannot break it. Today may still be open, and after travelling west tomorrow
 * may be done already. A date that was flown over neither counts nor breaks the row.
 */
export function streakOf(records: Records, today: string): number {
  const runEndingOn = (last: string): number => {
    let length = 0;
    for (let date = last; hasMark(records, date, 'onTime'); date = addDays(date, -1)) {
      if (hasMark(records, date, 'cleared')) length++;
    }
    return length;
  };
  return Math.max(...[1, 0, -1].map((days) => runEndingOn(addDays(today, days))));
}
