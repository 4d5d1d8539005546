import { type Board, type Pair, cellAt, countTiles, idOf, isTile } from '../board/board';
import { canLink } from '../board/links';
import { type Rule, removePair } from '../board/movement';
import type { Deal } from '../deal/dealer';

type TileIds = readonly [number, number];

const tileOrders = new WeakMap<Deal, TileIds[]>();

/**
 * What is left of a deal's proof on a later board, if that clears it. It follows tiles and not
 * places, so pairs may have been played out of turn. A proof is untrusted, and is played through.
 */
export function restOfProof(deal: Deal, board: Board, rule: Rule): Pair[] | undefined {
  const remaining = new Set(board.cells.filter(isTile).map(idOf));
  const line: Pair[] = [];
  let position = board;
  for (const [first, second] of tileOrder(deal, rule)) {
    if (!remaining.has(first) && !remaining.has(second)) continue;
    const pair = placesOf(position, [first, second]);
    if (!pair || !canLink(position, pair)) return undefined;
    line.push(pair);
    position = removePair(position, pair, rule);
  }
  return countTiles(position) === 0 ? line : undefined;
}

export function tilesAt(board: Board, [from, to]: Pair): TileIds {
  return [idOf(cellAt(board, from)), idOf(cellAt(board, to))];
}

/** Where two tiles are now, unless one has gone. */
export function placesOf(board: Board, [first, second]: TileIds): Pair | undefined {
  const placeOf = (id: number): number =>
    board.cells.findIndex((cell) => isTile(cell) && idOf(cell) === id);
  const pair = [placeOf(first), placeOf(second)] as const;
  return pair.includes(-1) ? undefined : pair;
}

export function tileOrder(deal: Deal, rule: Rule): TileIds[] {
  const known = tileOrders.get(deal);
  if (known) return known;
  const order: TileIds[] = [];
  let { board } = deal;
  for (const pair of deal.proof) {
    if (!canLink(board, pair)) break;
    order.push(tilesAt(board, pair));
    board = removePair(board, pair, rule);
  }
  tileOrders.set(deal, order);
  return order;
}
