import { range } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import type { Size } from '../../../core/size';
import {
  type Board,
  FROZEN,
  STONE,
  canSlide,
  countTiles,
  makeTile,
  placesWhere,
} from '../board/board';

/** A rectangle full of tiles, ready for the dealer to give them faces. */
export function fullLayout({ width, height }: Size): Board {
  return { width, height, cells: range(width * height).map((place) => makeTile(0, place)) };
}

export interface Obstacles {
  readonly stones: number;
  readonly ice: number;
}

/** Turns random tiles into stones and freezes others. One more stone evens out an odd count. */
export function withObstacles(layout: Board, { stones, ice }: Obstacles, random: Random): Board {
  const places = shuffled(placesWhere(layout.cells, canSlide), random);
  const cells = layout.cells.slice();
  const stoneCount = stones + ((countTiles(layout) - stones) % 2);
  for (const place of places.splice(0, stoneCount)) cells[place] = STONE;
  for (const place of places.splice(0, ice)) cells[place] = makeTile(0, place, FROZEN);
  return { ...layout, cells };
}
