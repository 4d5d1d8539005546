import type { Board, Pair } from '../board/board';
import type { Clocks } from './countdown';

export interface Combo {
  readonly length: number;
  readonly longest: number;
  readonly lastPairAt: number;
}

/** A pair that was played, with all that it takes to give back what it brought. */
export interface PairStep {
  readonly at: number;
  readonly move: { readonly type: 'pair'; readonly pair: Pair };
  readonly before: Board;
  readonly points: number;
  readonly refund: Clocks;
  readonly comboBefore: Combo;
}

interface ShuffleStep {
  readonly at: number;
  readonly move: { readonly type: 'shuffle'; readonly board: string };
}

export type Step = PairStep | ShuffleStep;

/** The moves that changed the board. Undo and Rewind step back through it, and links carry it. */
export interface History {
  /** From the starting board to the present one. */
  readonly done: readonly Step[];
  /** What was taken back since, in the order of play, for Redo. A new step ends that line. */
  readonly undone: readonly Step[];
}

export const NO_HISTORY: History = { done: [], undone: [] };

export const pairsIn = (steps: readonly Step[]): PairStep[] =>
  steps.filter((step): step is PairStep => step.move.type === 'pair');

export const withStep = ({ done }: History, step: Step): History => ({
  done: [...done, step],
  undone: [],
});

/** Takes back a pair that was done, and every step after it. */
export function backTo({ done, undone }: History, pair: PairStep): History {
  const kept = done.indexOf(pair);
  return { done: done.slice(0, kept), undone: [...done.slice(kept), ...undone] };
}
