import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hashOf } from './hash';
import { itemAt } from './lists';

/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Neighbouring seeds begin with similar draws, so the first few are thrown away. */
const WARM_UP_DRAWS = 12;

/** The same seed gives the same draws on every device. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed | 0);
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export const seededByText = (text: string): Random => seededRandom(parseInt(hashOf(text), 16));

/** A whole number from 0 up to, but not including, `limit`. */
export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function randomSeed(random: Random): number {
  return randomBelow(2 ** 31, random);
}

export function pickOne<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, randomBelow(items.length, random));
}

/** A copy in which every order is equally likely. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(last + 1, random);
    const moved = itemAt(result, other);
    result[other] = itemAt(result, last);
    result[last] = moved;
  }
  return result;
}

/** A dozen letters and digits, enough to tell any two games or tabs apart. */
export function randomId(random: Random): string {
  return [random(), random()].map((draw) => draw.toString(36).slice(2, 8)).join('');
}
