import {
  type Board,
  type Cell,
  countTiles,
  hasFuse,
  isFaceDown,
  isFrozen,
  isLocked,
} from '../board/board';
import type { Rule } from '../board/movement';
import { parseBoard } from '../board/notation';
import type { LinkPosition } from './link-mode';
import type { LinkSetup } from './state';

/** Pairs take longer to spot among many tiles, and when the tiles move or have marks. */
const SECONDS_PER_PAIR = { base: 2.4, perTile: 0.008, moving: 0.2, allFaceDown: 2.5 };
const SECONDS_FOR_MARKS: readonly (readonly [(cell: Cell) => boolean, number])[] = [
  [isFrozen, 0.2],
  [isLocked, 0.2],
  [hasFuse, 0.4],
];
const STEP = 5;

/** The time to beat on a board, in seconds. */
export function parOf(board: Board, rule: Rule): number {
  const { base, perTile, moving, allFaceDown } = SECONDS_PER_PAIR;
  const tiles = countTiles(board);
  const peeking = (allFaceDown * board.cells.filter(isFaceDown).length) / tiles;
  const pace = SECONDS_FOR_MARKS.reduce(
    (sum, [isMarked, seconds]) => sum + (board.cells.some(isMarked) ? seconds : 0),
    base + perTile * tiles + (rule === 'still' ? 0 : moving) + peeking,
  );
  return STEP * Math.round((pace * tiles) / 2 / STEP);
}

export const parMsOf = ({ board, rule }: LinkSetup): number =>
  1000 * parOf(parseBoard(board), rule);

/** The par that a run was shown, or else its board's. */
export const parMsIn = ({ run, state }: LinkPosition): number =>
  state.terms.parMs ?? parMsOf(run.setup);
