import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import { LEVEL_COUNT } from './rules/chapters';

/** Only this release's levels count, though the records may hold those of a later one. */
export const ALL_LEVELS = range(LEVEL_COUNT).map((index) => index + 1);

export function starsOf({ tallies }: Records, level: number): number {
  return tallies[`journey/${level}`]?.stars ?? 0;
}

export function totalStars(records: Records): number {
  return ALL_LEVELS.reduce((sum, level) => sum + starsOf(records, level), 0);
}

export function levelsCleared({ tallies }: Records): number {
  return ALL_LEVELS.filter((level) => tallies[`journey/${level}`]?.won).length;
}
