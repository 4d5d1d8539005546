import { type Random, pickOne } from '../../../core/random';
import { columnOf, rowOf } from '../../../core/size';
import { type Board, type Pair, countTiles, distanceBetween } from '../board/board';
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

export interface Turn {
  readonly board: Board;
  readonly openMoves: number;
}

export interface Playthrough {
  /** Each position in which the player made a move. */
  readonly turns: readonly Turn[];
  readonly won: boolean;
}

/** Plays until the board is clear or at a dead end. */
export function playThrough(start: Board, rule: Rule, player: Player, random: Random): Playthrough {
  const turns: Turn[] = [];
  let board = start;
  for (let open = openPairs(board); open.length > 0; open = openPairs(board)) {
    turns.push({ board, openMoves: open.length });
    board = removePair(board, pickOne(player(open, board), random), rule);
  }
  return { turns, won: countTiles(board) === 0 };
}

export interface Measurement {
  /** The mean number of open pairs to choose from at a move. */
  readonly openMoves: number;
  /** The share of games that reach a dead end, from 0 to 1. */
  readonly deadEndRate: number;
}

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
  for (let game = 0; game < games; game++) {
    const { turns, won } = playThrough(board, rule, player, random);
    moves += turns.length;
    for (const turn of turns) openMoves += turn.openMoves;
    if (!won) deadEnds++;
  }
  return { openMoves: openMoves / Math.max(moves, 1), deadEndRate: deadEnds / games };
}
