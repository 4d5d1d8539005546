import { type Random, pickOne, randomBelow } from '../../../core/random';
import type { Size } from '../../../core/size';
import { type Board, countTiles } from '../board/board';
import type { Grade } from './difficulties';
import { fullLayout, withObstacles } from './layout';
import { openPairs } from '../board/links';
import { RULES, type Rule } from '../board/movement';
import { parseBoard } from '../board/notation';
import { randomPlayOdds } from '../solve/odds';
import { withFacesRenamed, withRandomFaces, withTwoFacesSwapped } from './relabel';
import { SPARE_PUZZLES } from './spare-puzzles';

export interface Puzzle {
  readonly board: Board;
  readonly rule: Rule;
}

export interface WantedOdds {
  /** Random play wins more often than the first of these and less often than the second. */
  readonly winChance: readonly [above: number, below: number];
  /** Keeps a puzzle small enough to think through, and its odds quick to work out. */
  readonly maxPositions: number;
}

interface Standard extends WantedOdds {
  readonly size: Size;
  readonly maxStonePairs: number;
  readonly maxIce: number;
}

const STANDARDS: Record<Grade, Standard> = {
  easy: {
    size: { width: 4, height: 6 },
    winChance: [0.012, 0.03],
    maxPositions: 120,
    maxStonePairs: 0,
    maxIce: 0,
  },
  medium: {
    size: { width: 5, height: 6 },
    winChance: [0.004, 0.012],
    maxPositions: 200,
    maxStonePairs: 1,
    maxIce: 0,
  },
  hard: {
    size: { width: 6, height: 6 },
    winChance: [0, 0.004],
    maxPositions: 300,
    maxStonePairs: 1,
    maxIce: 4,
  },
};

/** A mix: faces with four tiles offer choices, and faces with two get in the way. */
const TILES_PER_FACE = 2.85;
/** A board with more opening moves than this seldom stays within its positions. */
const MAX_OPENING_MOVES = 3;
/** Some rules and layouts seldom make a puzzle. Starting afresh is quicker than persisting. */
const POSITIONS_PER_ATTEMPT = 6000;
/** Bounds the wait. The rare search that fails this often ends with a spare puzzle. */
const MAX_ATTEMPTS = 6;
/** These make puzzles soonest. Keeping to them after a failed attempt cuts the longest waits. */
const TANGLING_RULES: readonly Rule[] = [
  'down',
  'up',
  'down-left',
  'down-right',
  'up-left',
  'up-right',
  'close-y',
  'inward',
];

/** Makes a full, winnable board on which the order of moves matters. Its odds are exact. */
export function makePuzzle(grade: Grade, random: Random): Puzzle {
  const standard = STANDARDS[grade];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const rule = pickOne(attempt === 0 ? RULES : TANGLING_RULES, random);
    const board = findBoardWithOdds(randomLayout(standard, random), rule, standard, random);
    if (board) return { board, rule };
  }
  const spare = pickOne(SPARE_PUZZLES[grade], random);
  return { board: withFacesRenamed(parseBoard(spare.board), random), rule: spare.rule };
}

function randomLayout({ size, maxStonePairs, maxIce }: Standard, random: Random): Board {
  const stones = 2 * randomBelow(maxStonePairs + 1, random);
  const ice = randomBelow(maxIce + 1, random);
  return withObstacles(fullLayout(size), { stones, ice }, random);
}

/** Shuffles until the board can be won, then keeps each swap that makes a lucky win no likelier. */
export function findBoardWithOdds(
  layout: Board,
  rule: Rule,
  wanted: WantedOdds,
  random: Random,
): Board | undefined {
  const [above, below] = wanted.winChance;
  const faces = Math.round(countTiles(layout) / TILES_PER_FACE);
  let best: Board | undefined;
  let bestChance = 1;

  for (let spent = 0; spent < POSITIONS_PER_ATTEMPT; spent++) {
    const board = best ? withTwoFacesSwapped(best, random) : withRandomFaces(layout, faces, random);
    if (openPairs(board).length > MAX_OPENING_MOVES) continue;

    const { winChance, positions } = randomPlayOdds(board, rule, wanted.maxPositions);
    spent += positions;
    if (winChance === undefined || winChance <= above || winChance > bestChance) continue;
    if (winChance < below) return board;
    best = board;
    bestChance = winChance;
  }
  return undefined;
}
