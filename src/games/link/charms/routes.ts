import { itemAt } from '../../../core/lists';
import { type Board, EMPTY, type Pair, canPick, cellAt, neighboursOf } from '../board/board';
import { type Point, pointAt, stepsIn } from '../board/links';

/** Every point that a route passes between its two tiles. */
export function pointsAlong(route: readonly Point[]): Point[] {
  const points: Point[] = [];
  let [x, y] = itemAt(route, 0);
  for (const [toX, toY] of route) {
    while (x !== toX || y !== toY) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      points.push([x, y]);
    }
  }
  return points.slice(0, -1);
}

const isOnBoard = ({ width, height }: Board, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** The board's own cells that a route crosses. */
export function placesAlong(board: Board, route: readonly Point[]): number[] {
  return pointsAlong(route)
    .filter((point) => isOnBoard(board, point))
    .map(([x, y]) => y * board.width + x);
}

/** The tiles that a route brushes past and that can be picked, in the order in which it meets them. */
export function tilesBeside(board: Board, route: readonly Point[], pair: Pair): number[] {
  const within = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
  const places = pointsAlong(route).flatMap((point) => {
    const nearest = within(point[1], board.height) * board.width + within(point[0], board.width);
    return isOnBoard(board, point) ? neighboursOf(board, nearest) : nearest;
  });
  return [...new Set(places)].filter((at) => !pair.includes(at) && canPick(cellAt(board, at)));
}

/** Whether a route turns one way and then the other. */
export function zigzags(route: readonly Point[]): boolean {
  const bends = route.slice(2).map(([x, y], index) => {
    const [[fromX, fromY], [atX, atY]] = [itemAt(route, index), itemAt(route, index + 1)];
    return Math.sign((atX - fromX) * (y - atY) - (atY - fromY) * (x - atX));
  });
  return new Set(bends).size > 1;
}

/** The shortest route with three turns, for two tiles that have none with fewer. */
export function windingRoute(board: Board, pair: Pair, staysInside: boolean): Point[] | undefined {
  const ring = staysInside ? 0 : 1;
  const isFree = (point: Point): boolean => {
    const [x, y] = point;
    if (isOnBoard(board, point)) return cellAt(board, y * board.width + x) === EMPTY;
    return x >= -ring && y >= -ring && x < board.width + ring && y < board.height + ring;
  };
  const sight = ([x, y]: Point, stepX: number, stepY: number): Point[] =>
    [-1, 1].flatMap((way) => {
      const seen: Point[] = [];
      for (let far = way; isFree([x + far * stepX, y + far * stepY]); far += way)
        seen.push([x + far * stepX, y + far * stepY]);
      return seen;
    });
  /** One tile is left along its row, and the other along its column. */
  const routesBetween = (first: Point, second: Point): Point[][] =>
    sight(first, 1, 0).flatMap((a) =>
      sight(second, 0, 1)
        .map((b): Point[] => [first, a, [a[0], b[1]], b, second])
        .filter((route) => pointsAlong(route).every(isFree)),
    );
  const [start, end] = [pointAt(board, pair[0]), pointAt(board, pair[1])];
  return [
    ...routesBetween(start, end),
    ...routesBetween(end, start).map((route) => route.reverse()),
  ]
    .sort((a, b) => stepsIn(a) - stepsIn(b))
    .at(0);
}
