import { type Cell, EMPTY, fuseOf, hasFuse } from './board';

/** From this many pairs down, a fuse warns. */
export const SHORT_FUSE = 3;

/** The place of the tile that must go soonest, if any has a fuse. */
export function shortestFuseIn(cells: ArrayLike<Cell>): number | undefined {
  let found: number | undefined;
  let shortest = Infinity;
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place] ?? EMPTY;
    if (!hasFuse(cell) || fuseOf(cell) >= shortest) continue;
    found = place;
    shortest = fuseOf(cell);
  }
  return found;
}
