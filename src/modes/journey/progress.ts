import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { starsInSeries } from '../../store/series';
import { type SeriesTotals, totalsOfSeries } from '../../store/totals';
import {
  ENDLESS_CATEGORY,
  HIGHEST_LEVEL,
  LEVELS_PER_CHAPTER,
  LEVEL_COUNT,
  isEndless,
  isLevel,
} from './rules/chapters';

/** The levels of the named chapters. */
const NAMED_LEVELS = range(LEVEL_COUNT).map((index) => index + 1);

export function starsOf(records: Records, level: number): number {
  if (isEndless(level)) return starsInSeries(records, ENDLESS_CATEGORY, level);
  return records.tallies[`journey/${level}`]?.stars ?? 0;
}

export const levelsOf = (chapter: number): number[] =>
  range(LEVELS_PER_CHAPTER).map((offset) => chapter * LEVELS_PER_CHAPTER + offset + 1);

export function totalStars(records: Records): number {
  return NAMED_LEVELS.reduce((sum, level) => sum + starsOf(records, level), 0);
}

export function levelsCleared({ tallies }: Records): number {
  return NAMED_LEVELS.filter((level) => tallies[`journey/${level}`]?.won).length;
}

export const endlessTotals = (records: Records): SeriesTotals =>
  totalsOfSeries(records, ENDLESS_CATEGORY, HIGHEST_LEVEL);

/** The level after the furthest endless one that was cleared. */
export const nextEndlessLevel = (records: Records): number =>
  Math.min(Math.max(endlessTotals(records).furthest, LEVEL_COUNT) + 1, HIGHEST_LEVEL);

/** The lowest endless level without a clear. A player may have leapt ahead of it by an address. */
export function firstOpenEndlessLevel(records: Records): number {
  let level = LEVEL_COUNT + 1;
  while (level < HIGHEST_LEVEL && starsOf(records, level) > 0) level++;
  return level;
}

export function unfinishedLevels({ savedGames }: GameStore): number[] {
  return savedGames.bookmarks.flatMap(({ mode, variant, isUntouched }) =>
    mode === 'journey' && isLevel(variant) && !isUntouched ? [Number(variant)] : [],
  );
}

/** The level in progress, else the first named one without a clear, else the next endless one. */
export function nextLevel(store: GameStore): number {
  const { records } = store;
  const firstOpen = NAMED_LEVELS.find((level) => starsOf(records, level) === 0);
  return unfinishedLevels(store)[0] ?? firstOpen ?? nextEndlessLevel(records);
}
