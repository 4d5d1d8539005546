import { itemAt, range } from '../../../core/lists';
import { type Board, EMPTY, type Pair, cellAt } from './board';
import { type Point, pointAt, stepsIn, withoutRepeats } from './links';

interface Attempt {
  readonly corners: Point[];
  readonly stepsLeft: number;
}

/**
 * For two tiles that no route joins: of all lines with at most two turns, from either tile, the
 * one that is stopped nearest to its goal. Its last point is what stopped it.
 */
export function blockedRoute(board: Board, [from, to]: Pair): Point[] {
  const [start, end] = [pointAt(board, from), pointAt(board, to)];
  const withRing = (count: number): number[] => range(count + 2).map((line) => line - 1);
  // Tiles in one row have no bridge along a column: the line would double back.
  const columns = start[1] === end[1] ? [] : withRing(board.width);
  const rows = start[0] === end[0] ? [] : withRing(board.height);
  const attempts = [
    ...columns.map((x) => withoutRepeats([start, [x, start[1]], [x, end[1]], end])),
    ...rows.map((y) => withoutRepeats([start, [start[0], y], [end[0], y], end])),
  ]
    .flatMap((route) => [follow(board, route), follow(board, [...route].reverse())])
    .sort((a, b) => a.stepsLeft - b.stepsLeft || stepsIn(a.corners) - stepsIn(b.corners));
  return itemAt(attempts, 0).corners;
}

/** Walks a route as far as the first cell that is not empty. */
function follow(board: Board, route: readonly Point[]): Attempt {
  let [x, y] = itemAt(route, 0);
  let passed = 1;
  do {
    const [toX, toY] = itemAt(route, passed);
    if (x === toX && y === toY) passed++;
    const [aimX, aimY] = itemAt(route, passed);
    x += Math.sign(aimX - x);
    y += Math.sign(aimY - y);
  } while (isFree(board, x, y));
  const corners: Point[] = [...route.slice(0, passed), [x, y]];
  return { corners, stepsLeft: stepsIn(route) - stepsIn(corners) };
}

const isFree = (board: Board, x: number, y: number): boolean =>
  x < 0 || x === board.width || cellAt(board, y * board.width + x) === EMPTY;
