import { itemAt } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import { columnOf, rowOf } from '../../../core/size';
import {
  type Board,
  type Cell,
  EMPTY,
  KEY,
  STONE,
  UNMARKED,
  cellAt,
  countTiles,
  faceOf,
  hasFuse,
  idOf,
  isFaceDown,
  isFrozen,
  isLocked,
  isTile,
  makeTile,
  markOf,
  placesWhere,
  without,
} from '../board/board';
import { type Deal, dealOnto } from './dealer';
import { type Rule, settled } from '../board/movement';

const SCATTER_ATTEMPTS = 4;
const MOST_QUICK_TILES = 6 * 10;

/**
 * Deals the same tiles again, winnably, and puts out the fuses. It keeps the cells and their other
 * marks if it can; otherwise it opens the locks, then thaws the ice, and then moves the tiles.
 * Returns nothing if even that finds no win.
 */
export function shuffle(board: Board, rule: Rule, random: Random): Deal | undefined {
  const pairFaces = sortedFaces(board).filter((face, index) => index % 2 === 0 && face !== KEY);
  for (const layout of layoutsToTry(without(board, hasFuse), rule, random)) {
    const dealt = dealOnto(layout, rule, pairFaces, 'normal', random);
    if (dealt) return dealt;
  }
  return undefined;
}

/** Without stones and marks the first attempts succeed, and at this size they fit in a frame. */
export function isQuickToShuffle(board: Board): boolean {
  const isPlain = (cell: Cell): boolean => cell !== STONE && markOf(cell) === UNMARKED;
  return countTiles(board) <= MOST_QUICK_TILES && board.cells.every(isPlain);
}

function* layoutsToTry(marked: Board, rule: Rule, random: Random): Generator<Board> {
  let board = marked;
  yield board;
  // Keys take no mark, so even face-down tiles can leave them no two cells that link.
  for (const isMarked of [isLocked, isFrozen, isFaceDown]) {
    if (!board.cells.some(isMarked)) continue;
    board = without(board, isMarked);
    if (isMarked === isFrozen) board = settled(board, rule);
    yield board;
  }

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
    board.cells.filter(isTile).forEach((tile, index) => (cells[itemAt(order, index)] = tile));
    yield settled({ ...board, cells }, rule);
  }
}

/** Whether a shuffle could turn one board into the other. Recorded shuffles are untrusted. */
export function isShuffleOf(before: Board, after: Board): boolean {
  const keeps = (test: (cell: Cell) => boolean): boolean =>
    placesWhere(before.cells, test).join() === placesWhere(after.cells, test).join();
  const lacks = (test: (cell: Cell) => boolean): boolean => !after.cells.some(test);
  const mayRearrange =
    before.cells.some((cell) => cell === STONE || isFrozen(cell)) &&
    lacks(isFrozen) &&
    lacks(isLocked);
  return (
    before.width === after.width &&
    before.height === after.height &&
    sortedFaces(before).join() === sortedFaces(after).join() &&
    keeps((cell) => cell === STONE) &&
    lacks(hasFuse) &&
    (keeps(isLocked) || lacks(isLocked)) &&
    (mayRearrange || (keeps(isTile) && keeps(isFrozen)))
  );
}

/**
 * Hands the old tiles' ids to the shuffled board, so that tiles are seen to fly to new cells.
 * Face-down tiles trade only with each other, or their flight would give their faces away.
 */
export function withIdsFrom(before: Board, after: Board): Board {
  const seenAs = (tile: Cell): number => (isFaceDown(tile) ? -1 : faceOf(tile));
  const byLook = (a: Cell, b: Cell): number => seenAs(a) - seenAs(b);
  const ids = before.cells.filter(isTile).reverse().sort(byLook).map(idOf);
  const cells = after.cells.slice();
  placesWhere(cells, isTile)
    .sort((a, b) => byLook(cellAt(after, a), cellAt(after, b)))
    .forEach((place, index) => {
      const tile = cellAt(after, place);
      cells[place] = makeTile(faceOf(tile), itemAt(ids, index), markOf(tile));
    });
  return { ...after, cells };
}

function sortedFaces(board: Board): number[] {
  return board.cells
    .filter(isTile)
    .map(faceOf)
    .sort((a, b) => a - b);
}
