import { isDate } from '../../core/dates';
import { range } from '../../core/lists';

/** The dates of a `YYYY-MM` month. One that does not exist has none. */
export function datesOfMonth(month: string): string[] {
  return range(31)
    .map((day) => `${month}-${String(day + 1).padStart(2, '0')}`)
    .filter(isDate);
}
