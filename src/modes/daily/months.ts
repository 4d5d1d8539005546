import { dateOfDay, dayNumber } from '../../core/dates';
import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';

const LONGEST_MONTH = 31;

/** A month of the records, in numbers: the menu goes through years of them, and dates are slow. */
interface MarkedMonth {
  /** The day number of its first date. */
  readonly first: number;
  readonly length: number;
  /** Bit 0 is the first date. */
  readonly cleared: number;
  readonly onTime: number;
}

/** The days of a `YYYY-MM` month. One that does not exist has none. */
function spanOf(month: string): Pick<MarkedMonth, 'first' | 'length'> {
  const first = dayNumber(`${month}-01`);
  if (isNaN(first)) return { first, length: 0 };
  const overrun = Number(dateOfDay(first + LONGEST_MONTH - 1).slice(-2)) % LONGEST_MONTH;
  return { first, length: LONGEST_MONTH - overrun };
}

export function datesOfMonth(month: string): string[] {
  const { first, length } = spanOf(month);
  return range(length).map((day) => dateOfDay(first + day));
}

/** The earliest first. */
export function markedMonths({ months }: Records): MarkedMonth[] {
  return Object.entries(months)
    .map(([month, marks]) => ({ ...spanOf(month), ...marks }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.first - b.first);
}

export function clearedIn({ length, cleared }: MarkedMonth): number {
  let count = 0;
  for (let day = 0; day < length; day++) count += (cleared >> day) & 1;
  return count;
}

export const daysCleared = (records: Records): number =>
  markedMonths(records).reduce((sum, month) => sum + clearedIn(month), 0);
