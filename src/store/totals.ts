// What the records add up to, for the screens that show them.

import { BOARDS_PER_BLOCK, type Records, type Tally } from './formats/records';
import { NO_TALLY, betterTally } from './records';
import { locateInSeries } from './series';

/** One tally for a category and all below it: `journey` covers `journey/37`. Stars add up. */
export function tallyOf(records: Records, group: string): Tally {
  return Object.entries(records.tallies)
    .filter(([category]) => isWithin(category, group))
    .reduce<Tally>(
      (sum, [, tally]) => ({
        ...betterTally(sum, tally),
        played: sum.played + tally.played,
        won: sum.won + tally.won,
        stars: (sum.stars ?? 0) + (tally.stars ?? 0),
      }),
      NO_TALLY,
    );
}

export function isWithin(category: string, group: string): boolean {
  return category === group || category.startsWith(`${group}/`);
}

export function starsInSeries({ series }: Records, category: string, number: number): number {
  const [block, index] = locateInSeries(category, number);
  return Number(series[block]?.[index] ?? 0);
}

export interface SeriesTotals {
  readonly cleared: number;
  readonly stars: number;
  /** The highest number that was cleared, or 0. */
  readonly furthest: number;
}

/** Of the boards up to `last`. The records may hold those of a later release. */
export function totalsOfSeries({ series }: Records, category: string, last: number): SeriesTotals {
  let [cleared, stars, furthest] = [0, 0, 0];
  for (const [block, digits] of Object.entries(series)) {
    if (!block.startsWith(`${category}/`)) continue;
    const first = Number(block.slice(category.length + 1)) * BOARDS_PER_BLOCK + 1;
    for (let index = 0; index < digits.length && first + index <= last; index++) {
      if (digits[index] === '0') continue;
      cleared++;
      stars += Number(digits[index]);
      furthest = Math.max(furthest, first + index);
    }
  }
  return { cleared, stars, furthest };
}
