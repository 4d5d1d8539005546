import { itemAt } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import { columnOf, rowOf } from '../../../core/size';
import {
  type Board,
  type Cell,
  EMPTY,
  STONE,
  countTiles,
  faceOf,
  idOf,
  isFrozen,
  isTile,
  makeTile,
  placesWhere,
  thawed,
} from '../board/board';
import { type Deal, dealOnto } from './dealer';
import { type Rule, settled } from '../board/movement';

const SCATTER_ATTEMPTS = 4;
const MOST_QUICK_TILES = 6 * 10;

/**
 * Deals the same tiles again, winnably. It keeps the cells if it can; otherwise it thaws the ice,
 * and then moves the tiles. Returns nothing if even that finds no win.
 */
export function shuffle(board: Board, rule: Rule, random: Random): Deal | undefined {
  const pairFaces = sortedFaces(board).filter((_, index) => index % 2 === 0);
  for (const layout of layoutsToTry(board, rule, random)) {
    const dealt = dealOnto(layout, rule, pairFaces, 'normal', random);
    if (dealt) return dealt;
  }
  return undefined;
}

/** Without stones and ice the first attempt succeeds, and at this size it fits in a frame. */
export function isQuickToShuffle(board: Board): boolean {
  return countTiles(board) <= MOST_QUICK_TILES && !board.cells.some(isObstacle);
}

const isObstacle = (cell: Cell): boolean => cell === STONE || isFrozen(cell);

function* layoutsToTry(board: Board, rule: Rule, random: Random): Generator<Board> {
  yield board;
  if (board.cells.some(isFrozen)) yield settled({ ...board, cells: board.cells.map(thawed) }, rule);

  // Tiles near the edge have the ring to link through, so they are the hardest to wall in.
  const depth = (place: number): number => {
    const [x, y] = [columnOf(board, place), rowOf(board, place)];
    return Math.min(x, y, board.width - 1 - x, board.height - 1 - y);
  };
  const places = placesWhere(board.cells, (cell) => cell !== STONE);
  for (let attempt = 0; attempt < SCATTER_ATTEMPTS; attempt++) {
    const order = shuffled(places, random);
    if (attempt % 2 === 0) order.sort((a, b) => depth(a) - depth(b));
    const cells = board.cells.map((cell) => (cell === STONE ? STONE : EMPTY));
    for (const place of order.slice(0, countTiles(board))) cells[place] = makeTile(0, place);
    yield settled({ ...board, cells }, rule);
  }
}

/** Whether a shuffle could turn one board into the other. Recorded shuffles are untrusted. */
export function isShuffleOf(before: Board, after: Board): boolean {
  const keeps = (test: (cell: Cell) => boolean): boolean =>
    placesWhere(before.cells, test).join() === placesWhere(after.cells, test).join();
  const mayRearrange = before.cells.some(isObstacle) && !after.cells.some(isFrozen);
  return (
    before.width === after.width &&
    before.height === after.height &&
    sortedFaces(before).join() === sortedFaces(after).join() &&
    keeps((cell) => cell === STONE) &&
    (mayRearrange || (keeps(isTile) && keeps(isFrozen)))
  );
}

/** Hands the old tiles' ids to the shuffled board, so that tiles are seen to fly to new cells. */
export function withIdsFrom(before: Board, after: Board): Board {
  const idsByFace: number[][] = [];
  for (const tile of before.cells.filter(isTile)) (idsByFace[faceOf(tile)] ??= []).push(idOf(tile));
  const cells = after.cells.map((cell) => {
    if (!isTile(cell)) return cell;
    const id = itemAt(idsByFace, faceOf(cell)).pop() ?? 0;
    return makeTile(faceOf(cell), id, isFrozen(cell));
  });
  return { ...after, cells };
}

function sortedFaces(board: Board): number[] {
  return board.cells
    .filter(isTile)
    .map(faceOf)
    .sort((a, b) => a - b);
}
