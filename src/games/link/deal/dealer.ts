import { itemAt, range } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';
import type { Size } from '../../../core/size';
import {
  type Board,
  KEY,
  type Pair,
  cellAt,
  countTiles,
  makeTile,
  markOf,
  neighboursOf,
} from '../board/board';
import type { Difficulty } from './difficulties';
import { fullLayout } from './layout';
import { type Rule, settled } from '../board/movement';
import { formatBoard } from '../board/notation';
import { type Steering, findClearingOrder } from './clearing-order';

/** A board together with an order of moves that clears it. */
export interface Deal {
  readonly board: Board;
  readonly proof: readonly Pair[];
}

export interface DealOrder {
  /** Where the tiles, stones and ice go. Its faces do not matter. */
  readonly layout: Board;
  readonly rule: Rule;
  /** How many different faces to use, if there are pairs enough. */
  readonly faces: number;
  readonly difficulty: Difficulty;
}

/** Unsteered, a forward deal is full of twins side by side and plays itself. */
const STEERING: Record<Difficulty, Steering> = {
  easy: (distance) => (distance === 1 ? -0.02 : 0),
  normal: (distance) => (distance === 1 ? -0.12 : 0),
  hard: (distance) => (distance === 1 ? -2 : Math.min(distance, 4) / 8),
};

/** Deals a settled, winnable board, or nothing if no clear of the layout was found. */
export function deal(order: DealOrder, random: Random): Deal | undefined {
  const { rule, faces, difficulty } = order;
  const layout = settled(order.layout, rule);
  const pairFaces = range(Math.floor(countTiles(layout) / 2)).map((pair) => pair % faces);
  return dealOnto(layout, rule, pairFaces, difficulty, random);
}

/**
 * Finds a way to clear the layout without faces, then gives each pair but the keys one of `pairFaces`.
 * That way is the proof, so the board is winnable by construction.
 */
export function dealOnto(
  layout: Board,
  rule: Rule,
  pairFaces: readonly number[],
  difficulty: Difficulty,
  random: Random,
): Deal | undefined {
  const order = findClearingOrder(layout, rule, STEERING[difficulty], random);
  if (!order) return undefined;

  const cells = layout.cells.slice();
  const facesByPlace = new Map<number, number>();
  const unused = shuffled(pairFaces, random);
  for (const pair of order.origins) {
    const facesAround = pair
      .flatMap((place) => neighboursOf(layout, place))
      .map((place) => facesByPlace.get(place));
    const unlikeNeighbours = unused.findIndex((face) => !facesAround.includes(face));
    const chosen = difficulty === 'easy' ? 0 : Math.max(0, unlikeNeighbours);
    const face = order.keys.includes(pair) ? KEY : itemAt(unused.splice(chosen, 1), 0);
    for (const place of pair) {
      facesByPlace.set(place, face);
      cells[place] = makeTile(face, place, markOf(cellAt(layout, place)));
    }
  }
  return { board: { ...layout, cells }, proof: order.moves };
}

/** Deals a full rectangle, which can always be cleared: any two top tiles link by the ring. */
export function dealRectangle(size: Size, order: Omit<DealOrder, 'layout'>, random: Random): Deal {
  const dealt = deal({ ...order, layout: fullLayout(size) }, random);
  if (!dealt) throw new RangeError('A rectangle needs an even number of cells');
  return dealt;
}

/** A deal as setups and moves hold it. */
export function inNotation({ board, proof }: Deal): { board: string; proof: readonly Pair[] } {
  return { board: formatBoard(board), proof };
}
