import type { Records } from '../../store/formats/records';
import { hasDayMark } from '../../store/day-marks';
import { datesOfMonth, daysCleared } from './months';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

/** What a day's first clear earned. A clear of which no more is known is bronze. */
export function medalOf(records: Records, date: string): Medal | undefined {
  if (!hasDayMark(records, date, 'cleared')) return undefined;
  return MEDALS[(records.days[date]?.medal ?? 1) - 1];
}

/** One for bronze, two for silver and three for gold. */
export function medalStars(records: Records): number {
  return Object.values(records.days).reduce(
    (sum, { medal = 1 }) => sum + medal - 1,
    daysCleared(records),
  );
}

/** Whether a game is the one whose figures stand for its day. */
export function isFirstClear(
  { days, recent }: Records,
  date: string,
  id: string,
  timeMs: number,
): boolean {
  const first = days[date];
  if (first?.timeMs !== timeMs) return false;
  // Two clears can take the same time, so the moment decides for as long as the records have it.
  const endings = recent.filter((game) => game.id === id);
  return endings.length === 0 || endings.some(({ endedAt }) => endedAt === first.endedAt);
}

/** Whether every day of a `YYYY-MM` month has been cleared, on the day or later. */
export function hasTrophy(records: Records, month: string): boolean {
  const dates = datesOfMonth(month);
  return dates.length > 0 && dates.every((date) => hasDayMark(records, date, 'cleared'));
}

export const trophyCount = (records: Records): number =>
  Object.keys(records.months).filter((month) => hasTrophy(records, month)).length;
