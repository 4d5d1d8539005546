import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import { starsInSeries } from '../../store/series';
import { tallyOf, totalsOfSeries } from '../../store/totals';
import { LADDER_CATEGORY, RUNG_COUNT } from './rules/rungs';

export const RUNGS = range(RUNG_COUNT).map((index) => index + 1);

export const isSolved = (records: Records, rung: number): boolean =>
  starsInSeries(records, LADDER_CATEGORY, rung) > 0;

export const gradedSolved = (records: Records): number =>
  tallyOf(records, 'puzzle').won - tallyOf(records, LADDER_CATEGORY).won;

export const rungsSolved = (records: Records): number =>
  totalsOfSeries(records, LADDER_CATEGORY, RUNG_COUNT).cleared;

/** The rung above the highest that is solved. From the top, it is the lowest that was left out. */
export function nextRung(records: Records): number {
  const { furthest } = totalsOfSeries(records, LADDER_CATEGORY, RUNG_COUNT);
  if (furthest < RUNG_COUNT) return furthest + 1;
  return RUNGS.find((rung) => !isSolved(records, rung)) ?? RUNG_COUNT;
}
