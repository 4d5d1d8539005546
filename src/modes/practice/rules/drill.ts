import * as v from 'valibot';
import type { Game } from '../../../core/game';
import { durationSchema } from '../../../core/run';
import { type Schema, idSchema, listOf, wholeNumber } from '../../../core/schemas';
import type { Board, Pair } from '../../../games/link/board/board';
import { canLink } from '../../../games/link/board/links';
import { parseBoard } from '../../../games/link/board/notation';
import { LINK_SETUP_ENTRIES, pairSchema } from '../../../games/link/play/state';

export const MOST_TASKS = 60;

/** A position in which to find any one pair. */
export interface Task {
  readonly board: string;
  /** What a stall took in its game. */
  readonly thenMs?: number;
  /** What the kind of a fresh position usually takes. */
  readonly usualMs?: number;
}

export interface DrillSetup {
  readonly tasks: readonly Task[];
  readonly pictures: string;
}

export type DrillMove = Pair | 'skip';

interface Terms {
  readonly limitMs: number;
}

export interface DrillState {
  readonly terms: Terms;
  readonly tasks: readonly Task[];
  /** One for each task that is done. */
  readonly answers: readonly { readonly ms: number; readonly isFound: boolean }[];
  /** Missing once the drill is over. */
  readonly board: Board | undefined;
  readonly shownAt: number;
}

export const drillSetupSchema: Schema<DrillSetup> = v.object({
  tasks: listOf(
    v.object({
      board: LINK_SETUP_ENTRIES.board,
      thenMs: v.optional(wholeNumber()),
      usualMs: v.optional(wholeNumber()),
    }),
    MOST_TASKS,
  ),
  pictures: idSchema,
});

export const drillMoveSchema: Schema<DrillMove> = v.union([pairSchema, v.literal('skip')]);

const boardOf = (task: Task | undefined): Board | undefined => task && parseBoard(task.board);

export const drillGame: Game<DrillSetup, DrillState, DrillMove, Terms> = {
  termsFor: () => ({ limitMs: 60_000 }),
  termsSchema: v.object({ limitMs: durationSchema }),
  upgrades: [],
  start: ({ tasks }, terms) => ({
    terms,
    tasks,
    answers: [],
    board: boardOf(tasks[0]),
    shownAt: 0,
  }),

  play(state, move, at) {
    const isFound = move !== 'skip';
    if (!state.board || (isFound && !canLink(state.board, move))) return undefined;
    const answers = [...state.answers, { ms: at - state.shownAt, isFound }];
    return { ...state, answers, board: boardOf(state.tasks[answers.length]), shownAt: at };
  },

  advance: (state, to) =>
    state.board && to >= state.terms.limitMs ? { ...state, board: undefined } : state,
  status: ({ board }) => (board ? 'playing' : 'won'),
};
