import { seededRandom } from '../../../core/random';
import type { Board } from '../board/board';
import { type BoardOptions, dealFreeBoard } from '../deal/free-board';
import type { Grade } from '../deal/grades';
import { type Rule, removePair } from '../board/movement';
import { positionKey } from '../board/position-key';
import { type Puzzle, makePuzzle } from '../deal/puzzle-maker';
import { shuffle } from '../deal/shuffle';
import { QUICK_EFFORT, type Verdict, solve } from './solver';

/** The way back from a dead end. */
export interface Rewind {
  /** How many pairs to take back. */
  readonly pairs: number;
  /** The position after the earliest of them is known to be lost, so that pair is to blame. */
  readonly isProved: boolean;
}

/** Many positions may be tried for one rewind, so each gets less than a hint does. */
const REWIND_EFFORT = 3 * QUICK_EFFORT;
const MAX_REMEMBERED = 2000;

/** The slow thinking behind hints, rewinds, puzzles and large deals. It runs in a worker. */
export class Adviser {
  /** Every position along the wins found so far: a player who follows hints is never let down. */
  private readonly wins = new Map<string, Verdict>();

  judge(board: Board, rule: Rule, effort?: number): Verdict {
    const known = this.wins.get(keyOf(board, rule));
    if (known) return known;
    const verdict = solve(board, rule, effort);
    if (verdict.answer === 'winnable') {
      if (this.wins.size > MAX_REMEMBERED) this.wins.clear();
      verdict.line.reduce((position, pair, played) => {
        this.wins.set(keyOf(position, rule), { ...verdict, line: verdict.line.slice(played) });
        return removePair(position, pair, rule);
      }, board);
    }
    return verdict;
  }

  /** Finds the last winnable one of the boards that stood before each pair, oldest first. */
  findRewind(earlierBoards: readonly Board[], rule: Rule): Rewind | undefined {
    let isProved = true;
    for (const [index, board] of [...earlierBoards].reverse().entries()) {
      const isStart = index === earlierBoards.length - 1;
      const { answer } = this.judge(board, rule, isStart ? undefined : REWIND_EFFORT);
      if (answer === 'winnable') return { pairs: index + 1, isProved };
      isProved = answer === 'lost';
    }
    return undefined;
  }

  makePuzzle(grade: Grade, seed: number): Puzzle {
    return makePuzzle(grade, seededRandom(seed));
  }

  dealFreeBoard(options: BoardOptions, maxFaces: number, seed: number): Board {
    return dealFreeBoard(options, maxFaces, seededRandom(seed));
  }

  shuffle(board: Board, rule: Rule, seed: number): Board | undefined {
    return shuffle(board, rule, seededRandom(seed))?.board;
  }
}

const keyOf = (board: Board, rule: Rule): string => `${rule}/${board.width}/${positionKey(board)}`;
