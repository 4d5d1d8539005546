import * as v from 'valibot';
import type { Game, Status } from '../../core/game';
import type { PictureSetId } from '../../core/pictures';
import { durationSchema } from '../../core/run';
import type { Size } from '../../core/size';

export interface MemorySetup extends Size {
  /** The face of each card, row by row. */
  readonly cards: readonly number[];
  readonly pictures: PictureSetId;
  /** Null switches a limit off. */
  readonly limitMs: number | null;
  readonly mistakeLimit: number | null;
  /** Every miss is a mistake, not only those that the player could have avoided. */
  readonly strict: boolean;
}

interface MemoryTerms {
  /** How long a miss lies face up. */
  readonly missShownMs: number;
}

const TERMS: MemoryTerms = { missShownMs: 1000 };

/** The place of the card to turn. */
export type MemoryMove = number;

export interface MemoryState {
  readonly setup: MemorySetup;
  readonly terms: MemoryTerms;
  readonly matched: ReadonlySet<number>;
  /** The cards that were turned in earlier tries. */
  readonly seen: ReadonlySet<number>;
  /** The unmatched cards that lie face up: none, a first card, or a miss. */
  readonly turned: readonly number[];
  readonly turnBackAt: number;
  readonly tries: number;
  readonly mistakes: number;
  readonly loss: 'time' | 'mistakes' | undefined;
}

export const memoryGame: Game<MemorySetup, MemoryState, MemoryMove, MemoryTerms> = {
  termsFor: () => TERMS,
  termsSchema: v.object({ missShownMs: durationSchema }),
  // Version 1 stored no terms, and was played on these.
  upgrades: [(run) => ({ ...run, terms: { missShownMs: 1000 } })],

  start: (setup, terms) => ({
    setup,
    terms,
    matched: new Set(),
    seen: new Set(),
    turned: [],
    turnBackAt: Infinity,
    tries: 0,
    mistakes: 0,
    loss: undefined,
  }),

  play(state, place, at) {
    if (state.setup.cards[place] === undefined || state.matched.has(place)) return undefined;
    const [first, second] = state.turned;
    // A tap during a miss turns the miss back at once and begins the next try.
    if (first === undefined || second !== undefined) return showing(state, [place]);
    return first === place ? undefined : finishTry(state, first, place, at);
  },

  advance(state, to) {
    if (status(state) !== 'playing') return state;
    const deadline = state.setup.limitMs ?? Infinity;
    if (to >= deadline) return { ...showing(state, []), loss: 'time' };
    return to >= state.turnBackAt ? showing(state, []) : state;
  },

  status,
};

function status({ setup, matched, loss }: MemoryState): Status {
  if (loss) return 'lost';
  return matched.size === setup.cards.length ? 'won' : 'playing';
}

function showing(state: MemoryState, turned: number[]): MemoryState {
  return { ...state, turned, turnBackAt: Infinity };
}

function finishTry(state: MemoryState, first: number, second: number, at: number): MemoryState {
  const { cards, strict, mistakeLimit } = state.setup;
  const tried = { ...state, seen: new Set([...state.seen, first, second]), tries: state.tries + 1 };
  if (cards[first] === cards[second]) {
    return { ...showing(tried, []), matched: new Set([...state.matched, first, second]) };
  }
  const mistakes = state.mistakes + Number(strict || wasAvoidable(state, first, second));
  const loss = mistakes === mistakeLimit ? 'mistakes' : undefined;
  const turnBackAt = at + state.terms.missShownMs;
  return { ...tried, turned: [first, second], turnBackAt, mistakes, loss };
}

/** The player had seen the first card's twin, or had seen that the second card is not it. */
function wasAvoidable(
  { setup: { cards }, seen }: MemoryState,
  first: number,
  second: number,
): boolean {
  const twin = cards.findIndex((face, place) => face === cards[first] && place !== first);
  return seen.has(twin) || seen.has(second);
}
