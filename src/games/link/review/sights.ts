import { type Board, type Pair, distanceBetween } from '../board/board';
import { findRoute, leavesBoard, openPairs } from '../board/links';

/** What makes a pair easy or hard to see. Each pair is of one kind. */
export const SIGHTS = ['straight', 'one-turn', 'two-turns', 'outside', 'far'] as const;

export type Sight = (typeof SIGHTS)[number];

/** In rows and columns together. */
const FAR_CELLS = 7;

export function sightOf(board: Board, pair: Pair): Sight | undefined {
  const route = findRoute(board, pair) ?? [];
  if (leavesBoard(board, route)) return 'outside';
  return distanceBetween(board, ...pair) >= FAR_CELLS ? 'far' : SIGHTS[route.length - 2];
}

/** The kind of a board's open pairs, if they are all of one. */
export function onlySightOn(board: Board, open = openPairs(board)): Sight | undefined {
  const [first, other] = new Set(open.map((pair) => sightOf(board, pair)));
  return other ? undefined : first;
}
