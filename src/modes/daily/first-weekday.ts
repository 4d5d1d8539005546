import { locale } from '../../ui/base/locale';

interface WeekInfo {
  /** 1 for Monday to 7 for Sunday. */
  readonly firstDay: number;
}

/** The day that begins a row of the calendar, from 0 for Monday. Firefox does not know it. */
export function firstWeekday(): number {
  const region = new Intl.Locale(locale()) as { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };
  return ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1) - 1;
}
