import { seededRandom } from '../../core/random';
import type { Size } from '../../core/size';
import type { Board } from './board/board';
import { type CharmDeal, type CharmOrder, dealCharms } from './charms/dealer';
import { type AimedRecipe, dealAimed } from './deal/aimed-deal';
import { type BoardOptions, dealFreeBoard } from './deal/free-board';
import { type Deal, type DealOrder, dealRectangle } from './deal/dealer';
import type { Grade } from './deal/difficulties';
import type { Rule } from './board/movement';
import { type Puzzle, makePuzzle } from './deal/puzzle-maker';
import { shuffle } from './deal/shuffle';
import type { Draft } from './made/draft';
import { type Judgement, judgeDraft } from './made/judge';
import type { Guess } from './solve/guess';
import { FULL_EFFORT, QUICK_EFFORT, type Verdict, solve } from './solve/solver';

/** Many positions may be tried for one rewind, so each gets less than a hint does. */
const BRIEF_EFFORT = 2 * QUICK_EFFORT;
/** A hint must come within half a second on a slow phone too, even if it is then unproved. */
const LONGEST_SEARCH_MS = 300;

/** The solver and the dealers, for work that is too slow for the page. It runs in a worker. */
export class Thinker {
  /** Without a clock, only the steps limit a search. */
  constructor(private readonly now = (): number => 0) {}

  judge(board: Board, rule: Rule, guess?: Guess): Verdict {
    return this.solveInTime(board, rule, FULL_EFFORT, guess);
  }

  judgeBriefly(board: Board, rule: Rule, guess?: Guess): Verdict {
    return this.solveInTime(board, rule, BRIEF_EFFORT, guess);
  }

  makePuzzle(grade: Grade, seed: number): Puzzle {
    return makePuzzle(grade, seededRandom(seed));
  }

  dealFreeBoard(options: BoardOptions, maxFaces: number, seed: number): Deal {
    return dealFreeBoard(options, maxFaces, seededRandom(seed));
  }

  dealRectangle(size: Size, order: Omit<DealOrder, 'layout'>, seed: number): Deal {
    return dealRectangle(size, order, seededRandom(seed));
  }

  dealAimed(recipe: AimedRecipe, seed: number): Deal {
    return dealAimed(recipe, seededRandom(seed));
  }

  dealCharms(order: CharmOrder): CharmDeal {
    return dealCharms(order);
  }

  judgeDraft(draft: Draft): Judgement {
    return judgeDraft(draft);
  }

  shuffle(board: Board, rule: Rule, seed: number): Deal | undefined {
    return shuffle(board, rule, seededRandom(seed));
  }

  private solveInTime(board: Board, rule: Rule, effort: number, guess?: Guess): Verdict {
    const deadline = this.now() + LONGEST_SEARCH_MS;
    return solve(board, rule, effort, { guess, isOverdue: () => this.now() > deadline });
  }
}

export interface Urgency {
  /** Aborted once nobody waits for the answer, which ends the work and rejects the question. */
  readonly signal?: AbortSignal;
  /** The player did not ask for it, so it gives way to anything that they did ask for. */
  readonly inBackground?: boolean;
}

/** The thinker, reached across a thread. A question rejects if no answer can be had. */
export interface RemoteThinker {
  /** Loads it ahead of the first question. */
  preload(): void;
  ask<Question extends keyof Thinker>(
    question: Question,
    details: Parameters<Thinker[Question]>,
    urgency?: Urgency,
  ): Promise<ReturnType<Thinker[Question]>>;
}
