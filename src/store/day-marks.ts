// The calendar of daily boards: for each month, a bit for each day that was cleared or on time.

import { addDays } from '../core/dates';
import type { Records, RecordedGame } from './formats/records';
import { merged } from './merged';

type Month = Records['months'][string];

const LARGEST_SUMMER_TIME_MINUTES = 120;

/** Where a date is kept in `months`. */
function locateDay(date: string): { month: string; bit: number } {
  return { month: date.slice(0, 7), bit: 1 << (Number(date.slice(8)) - 1) };
}

export function hasDayMark(records: Records, date: string, mark: keyof Month): boolean {
  const { month, bit } = locateDay(date);
  return ((records.months[month]?.[mark] ?? 0) & bit) !== 0;
}

/** The latest daily board that was cleared on its day. */
export function lastOnTime({ recent }: Records): RecordedGame | undefined {
  return recent.findLast((result) => result.zone !== undefined);
}

/** Whether the zone has leapt ahead since that board, which cuts a date short or takes it away. */
export function hasLostADate(records: Records, zone: number): boolean {
  return zone - (lastOnTime(records)?.zone ?? zone) > LARGEST_SUMMER_TIME_MINUTES;
}

/** `zone` is set for a board that was cleared on its day. */
export function monthsWith(
  records: Records,
  date: string,
  zone: number | undefined,
): Records['months'] {
  const withDay = marked(records.months, date, true, zone !== undefined);
  const hasSkippedADay = zone !== undefined && hasLostADate(records, zone);
  return hasSkippedADay ? marked(withDay, addDays(date, -1), false, true) : withDay;
}

function marked(
  months: Records['months'],
  date: string,
  cleared: boolean,
  onTime: boolean,
): Records['months'] {
  const { month, bit } = locateDay(date);
  const marks = { cleared: cleared ? bit : 0, onTime: onTime ? bit : 0 };
  return merged(months, { [month]: marks }, unionOf);
}

export function unionOf(a: Month, b: Month): Month {
  return { cleared: a.cleared | b.cleared, onTime: a.onTime | b.onTime };
}
