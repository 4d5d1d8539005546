import {
  type Cell,
  EMPTY,
  UNMARKED,
  fuseOf,
  hasFuse,
  isFaceDown,
  isFrozen,
  isKey,
  isLocked,
  markOf,
  withMark,
} from './board';

/** A cell once a tile beside it has gone: ice thaws, and a face turns up. */
export const uncovered = (cell: Cell): Cell =>
  isFrozen(cell) || isFaceDown(cell) ? withMark(cell, UNMARKED) : cell;

/** Counts every fuse down by one, and opens the locks if no key is left. */
export function advanceMarks(cells: Cell[] | Int32Array): void {
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place] ?? EMPTY;
    if (hasFuse(cell)) cells[place] = withMark(cell, markOf(cell) - 1);
    else if (isLocked(cell) && !cells.some(isKey)) cells[place] = withMark(cell, UNMARKED);
  }
}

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
