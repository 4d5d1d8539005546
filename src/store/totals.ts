// What the records add up to, for the screens that show them.

import { BOARDS_PER_BLOCK, type Records, type Tally } from './formats/records';
import { NO_TALLY, betterTally } from './records';

/** One tally for a category and all below it: `journey` covers `journey/37`. Stars add up. */
export function tallyOf(records: Records, group: string): Tally {
  return talliesIn(records, group).reduce<Tally>(
    (sum, tally) => ({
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

export interface SeriesTotals {
  readonly cleared: number;
  readonly stars: number;
  /** The highest number that was cleared, or 0. */
  readonly furthest: number;
}

/** Visits the cleared boards up to `last`. The records may hold those of a later release. */
export function visitSeries(
  { series }: Records,
  category: string,
  last: number,
  visit: (number: number, stars: number) => void,
): void {
  for (const [block, digits] of Object.entries(series)) {
    if (!block.startsWith(`${category}/`)) continue;
    const first = Number(block.slice(category.length + 1)) * BOARDS_PER_BLOCK + 1;
    for (let index = 0; index < digits.length && first + index <= last; index++) {
      if (digits[index] !== '0') visit(first + index, Number(digits[index]));
    }
  }
}

export function totalsOfSeries(records: Records, category: string, last: number): SeriesTotals {
  let [cleared, stars, furthest] = [0, 0, 0];
  visitSeries(records, category, last, (number, own) => {
    cleared++;
    stars += own;
    furthest = Math.max(furthest, number);
  });
  return { cleared, stars, furthest };
}

export function clearedInSeries(records: Records, category: string, last: number): number[] {
  const numbers: number[] = [];
  visitSeries(records, category, last, (number) => numbers.push(number));
  return numbers;
}

interface NamedTally extends Tally {
  readonly category: string;
  /** What follows the mode's id in the category. */
  readonly options: string[];
}

export function talliesIn({ tallies }: Records, group: string): NamedTally[] {
  return Object.entries(tallies)
    .filter(([category]) => isWithin(category, group))
    .map(([category, tally]) => ({ ...tally, category, options: category.split('/').slice(1) }));
}
