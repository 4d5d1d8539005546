import { itemAt, median } from '../../../core/lists';
import type { Board, Pair } from '../board/board';
import { type PairStep, pairsIn } from '../play/history';
import type { LinkPosition } from '../play/link-mode';

/** What came between a pair and the one before. */
export type Aid = 'hint' | 'help' | 'shuffle' | 'undo';

/** One pair, and the search for it. */
export interface Moment {
  /** Among all that were played, from 1. */
  readonly number: number;
  readonly at: number;
  /** Since the pair before. */
  readonly ms: number;
  /** As it was before the pair. */
  readonly board: Board;
  readonly pair: Pair;
  readonly aids: readonly Aid[];
  readonly wasTakenBack: boolean;
  /** The same object as in the history of the positions after it. */
  readonly step: PairStep;
}

const AIDS: Partial<Record<string, Aid>> = {
  hint: 'hint',
  help: 'help',
  shuffle: 'shuffle',
  undo: 'undo',
  rewind: 'undo',
};

/** Fewer pairs do not show what is usual. */
const LEAST_PAIRS = 5;
/** A stall is both this many times the usual pair, and this much longer. */
const STALL = { times: 2.5, overMs: 2500 };
/** The first pair includes taking in the board. */
const FIRST_LOOK_MS = 5000;

export function momentsOf(positions: readonly LinkPosition[]): Moment[] {
  const kept = new Set(positions.at(-1)?.state.history.done);
  const moments: Moment[] = [];
  let aids = new Set<Aid>();
  for (const { run, state } of positions.slice(1)) {
    const { at, move } = itemAt(run.moves, run.moves.length - 1);
    const aid = AIDS[move.type];
    if (aid) aids.add(aid);
    // That help was only the asking for this shuffle.
    if (aid === 'shuffle' && run.moves.at(-2)?.move.type === 'help') aids.delete('help');
    const step = aid ? undefined : pairsIn(state.history.done).at(-1);
    if (!step) continue;
    // Redo finds nothing.
    if (move.type === 'redo') aids.add('undo');
    moments.push({
      number: moments.length + 1,
      at,
      ms: at - (moments.at(-1)?.at ?? Math.min(at, run.carriedMs ?? 0)),
      board: step.before,
      pair: step.move.pair,
      aids: [...aids],
      wasTakenBack: !kept.has(step),
      step,
    });
    aids = new Set(state.history.done.at(-1) === step ? [] : ['shuffle']);
  }
  return moments;
}

/** Whether all its time went into the board that it shows. */
export const isOnOneBoard = ({ aids }: Moment): boolean =>
  !aids.includes('shuffle') && !aids.includes('undo');

export interface Stalls {
  readonly moments: readonly Moment[];
  /** The game ended in one more. */
  readonly hasLast: boolean;
  /** Beyond what the usual pair takes. */
  readonly costMs: number;
  readonly usualMs: number;
}

/** `lastMs` is a search that the game's end cut short. Nothing, where the game is too short to tell. */
export function stallsIn(all: readonly Moment[], lastMs = 0): Stalls | undefined {
  const unaided = all.filter(({ aids }) => aids.length === 0);
  if (unaided.length < LEAST_PAIRS) return undefined;
  const usualMs = median(unaided.map(({ ms }) => ms));
  const least = Math.max(STALL.times * usualMs, usualMs + STALL.overMs);
  const moments = all.filter(({ number, ms }) => ms >= least + (number === 1 ? FIRST_LOOK_MS : 0));
  const hasLast = lastMs >= least;
  const times = [...moments.map(({ ms }) => ms), ...(hasLast ? [lastMs] : [])];
  return { moments, hasLast, usualMs, costMs: times.reduce((sum, ms) => sum + ms - usualMs, 0) };
}
