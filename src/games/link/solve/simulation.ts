import { type Random, pickOne } from '../../../core/random';
import { columnOf, rowOf } from '../../../core/size';
import {
  type Board,
  type Cell,
  type Pair,
  cellAt,
  countTiles,
  distanceBetween,
  hasFuse,
  idOf,
  isFaceDown,
  placesWhere,
} from '../board/board';
import { shortestFuseIn } from '../board/marks';
import { findRoute, openPairs, stepsIn } from '../board/links';
import { type Rule, removePair } from '../board/movement';

/** A simulated player: narrows the open pairs down to those it likes best. Luck breaks the tie. */
export type Player = (open: readonly Pair[], board: Board) => readonly Pair[];

export const randomPlayer: Player = (open) => open;

/** A player who takes the nearest pair by some measure, and never looks ahead. */
const nearestBy =
  (measure: (board: Board, pair: Pair) => number): Player =>
  (open, board) => {
    const distances = open.map((pair) => measure(board, pair));
    const nearest = Math.min(...distances);
    return open.filter((_, index) => distances[index] === nearest);
  };

/** The yardstick of the Journey's difficulty: counts the rows and columns between two tiles. */
export const nearestPairPlayer = nearestBy((board, pair) => distanceBetween(board, ...pair));

export const shortestRoutePlayer = nearestBy((board, pair) =>
  stepsIn(findRoute(board, pair) ?? []),
);

export const straightLinePlayer = nearestBy(
  (board, [from, to]) =>
    (columnOf(board, from) - columnOf(board, to)) ** 2 +
    (rowOf(board, from) - rowOf(board, to)) ** 2,
);

/** The same player with an eye on the fuses: it puts one out if it can, and else digs towards it. */
export const mindingFuses =
  (player: Player): Player =>
  (open, board) => {
    const fuse = shortestFuseIn(board.cells);
    if (fuse === undefined) return player(open, board);
    const digging = nearestBy((_, pair) =>
      pair.some((place) => hasFuse(cellAt(board, place)))
        ? -Number(pair.includes(fuse))
        : Math.min(...pair.map((place) => distanceBetween(board, place, fuse))),
    );
    return player(digging(open, board), board);
  };

export interface Turn {
  readonly board: Board;
  /** The open pairs whose faces the player knew. */
  readonly openMoves: number;
  readonly pair: Pair;
}

export interface Playthrough {
  /** Each position in which the player made a move. */
  readonly turns: readonly Turn[];
  /** How many face-down tiles it had to look at. */
  readonly peeks: number;
  readonly won: boolean;
}

/**
 * Plays until the board is clear or at a dead end. The player knows a face-down tile only once it
 * has looked at it, which it does, one at random at a time, when it sees no pair.
 */
export function playThrough(start: Board, rule: Rule, player: Player, random: Random): Playthrough {
  const turns: Turn[] = [];
  const peeked = new Set<number>();
  const isUnknown = (cell: Cell): boolean => isFaceDown(cell) && !peeked.has(idOf(cell));
  let board = start;
  const isKnown = (pair: Pair): boolean => !pair.some((place) => isUnknown(cellAt(board, place)));
  for (let open = openPairs(board); open.length > 0; open = openPairs(board)) {
    while (!open.some(isKnown)) {
      peeked.add(idOf(cellAt(board, pickOne(placesWhere(board.cells, isUnknown), random))));
    }
    const known = open.filter(isKnown);
    const pair = pickOne(player(known, board), random);
    turns.push({ board, openMoves: known.length, pair });
    board = removePair(board, pair, rule);
  }
  return { turns, peeks: peeked.size, won: countTiles(board) === 0 };
}

export interface Measurement {
  /** The mean number of open pairs to choose from at a move. */
  readonly openMoves: number;
  /** The share of games that reach a dead end, from 0 to 1. */
  readonly deadEndRate: number;
  /** The mean number of face-down tiles looked at in a game. */
  readonly peeks: number;
}

/** Whatever its habit, the player minds the fuses. */
export function measurePlay(
  board: Board,
  rule: Rule,
  player: Player,
  games: number,
  random: Random,
): Measurement {
  let moves = 0;
  let openMoves = 0;
  let deadEnds = 0;
  let peeks = 0;
  for (let game = 0; game < games; game++) {
    const played = playThrough(board, rule, mindingFuses(player), random);
    moves += played.turns.length;
    for (const turn of played.turns) openMoves += turn.openMoves;
    peeks += played.peeks;
    if (!played.won) deadEnds++;
  }
  return {
    openMoves: openMoves / Math.max(moves, 1),
    deadEndRate: deadEnds / games,
    peeks: peeks / games,
  };
}
