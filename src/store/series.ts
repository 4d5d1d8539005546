// The stars of a long row of numbered boards. At a digit each, ten thousand cost next to nothing.

import { BOARDS_PER_BLOCK, type Records } from './formats/records';

/** Where a board is kept. Boards count from 1. */
function locateInSeries(category: string, number: number): [block: string, index: number] {
  return [
    `${category}/${Math.floor((number - 1) / BOARDS_PER_BLOCK)}`,
    (number - 1) % BOARDS_PER_BLOCK,
  ];
}

export function starsInSeries({ series }: Records, category: string, number: number): number {
  const [block, index] = locateInSeries(category, number);
  return Number(series[block]?.[index] ?? 0);
}

/** A series that holds one board's stars, to merge into another. */
export function seriesWith(category: string, number: number, stars: number): Records['series'] {
  const [block, index] = locateInSeries(category, number);
  return { [block]: '0'.repeat(index) + String(stars) };
}

export function betterBlock(a: string, b: string): string {
  const better = (digit: string, index: number): string =>
    String(Math.max(Number(digit), Number(b[index] ?? 0)));
  return a.padEnd(b.length, '0').replace(/./g, better);
}
