import type { Game } from '../../../core/game';
import { shifted } from '../../../games/link/play/countdown';
import { relaxedGame as link } from '../../../games/link/play/game';
import {
  type LinkMove,
  type LinkSetup,
  type LinkState,
  timeLeft,
} from '../../../games/link/play/state';
import { AIDS, type Stock, withAid } from './stock';
import { type ArcadeTerms, termsFor, termsSchema } from './terms';

/** What a run carries from one level to the next. */
export interface Standing {
  readonly isBig: boolean;
  readonly level: number;
  readonly score: number;
  readonly stock: Stock;
  readonly longestCombo: number;
  /** Time played on the earlier levels. */
  readonly earlierMs: number;
}

export type ArcadeSetup = LinkSetup & Standing;

export interface ArcadeState extends LinkState {
  readonly terms: ArcadeTerms;
  readonly stock: Stock;
}

/** Link, with a stock of aids in the place of free tools, and with no way back. */
export const arcadeGame: Game<ArcadeSetup, ArcadeState, LinkMove, ArcadeTerms> = {
  ...link,
  termsFor,
  termsSchema,
  start: (setup, terms) => ({ ...link.start(setup, terms), terms, stock: setup.stock }),
  play,
  advance(state, to) {
    const next = link.advance(state, to);
    return next === state ? state : { ...state, ...next, terms: state.terms };
  },
};

function play(state: ArcadeState, move: LinkMove, at: number): ArcadeState | undefined {
  const { terms } = state;
  const played =
    move.type === 'extra-time' ? withTime(state, terms.extraMs) : link.play(state, move, at);
  if (!played) return undefined;
  const next = { ...state, ...played, terms };
  switch (move.type) {
    case 'pair':
      return rewarded(next, state, at);
    case 'hint':
    case 'shuffle':
    case 'extra-time':
      if (state.stock[move.type] > 0)
        return { ...next, stock: withAid(state.stock, move.type, -1, terms) };
      return move.type === 'shuffle' && state.isDeadEnd ? withTimeLost(next, at) : undefined;
    case 'help':
      return next;
    case 'undo':
    case 'redo':
    case 'rewind':
      return undefined;
  }
}

const withTime = (state: ArcadeState, ms: number): ArcadeState => ({
  ...state,
  deadline: shifted(state.deadline, { own: ms, normal: ms }),
});

function withTimeLost(state: ArcadeState, at: number): ArcadeState {
  const { sparedMs, deadEndMs } = state.terms;
  const spareSeconds = Math.floor(Math.max(0, timeLeft(state, at) - sparedMs) / 1000);
  return withTime(state, -Math.min(deadEndMs, 1000 * spareSeconds));
}

/** A record combo may earn an aid. After the last pair, each second left scores as a pair does. */
function rewarded(state: ArcadeState, before: ArcadeState, at: number): ArcadeState {
  const { combo, tilesLeft, terms } = state;
  const earned = AIDS.find((aid) => terms.comboRewards[aid] === combo.longest);
  const isNew = earned && combo.longest > before.combo.longest;
  // Rounded up, like the timer.
  const timeBonus = tilesLeft === 0 ? Math.ceil(timeLeft(state, at) / 1000) * terms.pairPoints : 0;
  return {
    ...state,
    stock: isNew ? withAid(state.stock, earned, 1, terms) : state.stock,
    score: state.score + timeBonus,
    timeBonus,
  };
}
