import { formatTimeTaken } from './format';
import { locale } from './locale';

/** `1:42.7`, for races, which are often decided within a second. */
export function formatTimeWithTenths(ms: number): string {
  const tenths = (Math.floor(ms / 100) % 10) / 10;
  return (
    formatTimeTaken(ms) + tenths.toLocaleString(locale(), { minimumFractionDigits: 1 }).slice(1)
  );
}
