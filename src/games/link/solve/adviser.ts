import { seededRandom } from '../../../core/random';
import type { Board } from '../board/board';
import { type BoardOptions, dealFreeBoard } from '../deal/free-board';
import type { Grade } from '../deal/grades';
import { type Rule, removePair } from '../board/movement';
import { positionKey } from '../board/position-key';
import { type Puzzle, makePuzzle } from '../deal/puzzle-maker';
import { shuffle } from '../deal/shuffle';
import { QUICK_EFFORT, type Verdict, solve } from './solver';

/** Many positions may be tried for one rewind, so each gets less than a hint does. */
const BRIEF_EFFORT = 3 * QUICK_EFFORT;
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

  judgeBriefly(board: Board, rule: Rule): Verdict {
    return this.judge(board, rule, BRIEF_EFFORT);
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

/** The adviser, reached across a thread. A question rejects if no answer can be had. */
export interface RemoteAdviser {
  /** Loads it ahead of the first question. */
  preload(): void;
  ask<Question extends keyof Adviser>(
    question: Question,
    ...details: Parameters<Adviser[Question]>
  ): Promise<ReturnType<Adviser[Question]>>;
}

const keyOf = (board: Board, rule: Rule): string => `${rule}/${board.width}/${positionKey(board)}`;
