import { formatTimeTaken } from './format';
import { regionLocale } from './locale';

/**
 * `1:42.7`, for races, which are often decided within a second. It has thousandths where tenths
 * would not show that a rival's time differs.
 */
export function formatRaceTime(ms: number, rivalMs = ms): string {
  const isClose = ms !== rivalMs && Math.floor(ms / 100) === Math.floor(rivalMs / 100);
  const fraction = (Math.floor(ms) % 1000) / 1000;
  const digits = fraction.toLocaleString(regionLocale(), { minimumFractionDigits: 3 });
  return formatTimeTaken(ms) + digits.slice(1, isClose ? undefined : 3);
}
