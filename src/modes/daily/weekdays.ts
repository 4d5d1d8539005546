import { formatDate } from '../../ui/kit/words/format';
import { regionLocale } from '../../ui/kit/words/locale';

const MOST_LETTERS = 4;

interface WeekInfo {
  /** 1 for Monday to 7 for Sunday. */
  readonly firstDay: number;
}

/** The day that begins a row of the calendar, from 0 for Monday. Firefox does not know it. */
export function firstWeekday(): number {
  const region = new Intl.Locale(regionLocale()) as {
    getWeekInfo?(): WeekInfo;
    weekInfo?: WeekInfo;
  };
  return ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1) - 1;
}

/** The headings over a week's dates. Initials repeat, so they serve only where more would not fit. */
export function weekdayNames(week: readonly string[]): string[] {
  const names = (weekday: 'short' | 'narrow'): string[] =>
    week.map((date) => formatDate(date, { weekday }));
  const short = names('short');
  return short.every((name) => name.length <= MOST_LETTERS) ? short : names('narrow');
}
