import type { Game } from '../../../core/game';
import { shifted } from '../../../games/link/play/countdown';
import { linkGame } from '../../../games/link/play/game';
import {
  type LinkMove,
  type LinkSetup,
  type LinkState,
  timeLeft,
} from '../../../games/link/play/state';
import type { Terms } from '../../../games/link/play/terms';
import { levelOf } from './levels';
import { AIDS, COMBO_REWARDS, type Stock, withAid } from './stock';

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
  readonly stock: Stock;
  readonly extraMs: number;
}

const POINTS_PER_LEVEL = 10;
export const DEAD_END_MS = 10_000;
/** A dead end never takes these last moments, so it cannot end the run. */
export const SPARED_MS = 5000;

function termsFor({ level, isBig, score }: ArcadeSetup): Terms {
  const { limitMs, pairRefundMs } = levelOf(level, isBig);
  const points = POINTS_PER_LEVEL * level;
  return {
    countdown: { limitMs, timer: 'normal' },
    pairRefundMs,
    showsClock: true,
    startScore: score,
    pairPoints: points,
    hasCombos: true,
    comboPoints: points,
    longestPaidCombo: Infinity,
    shuffleCost: 0,
    keepsHint: true,
    atDeadEnd: 'paid-shuffle',
    teaches: false,
  };
}

const link = linkGame(termsFor);

/** Link, with a stock of aids in the place of free tools, and with no way back. */
export const arcadeGame: Game<ArcadeSetup, ArcadeState, LinkMove> = {
  ...link,
  start: (setup, edition) => ({
    ...link.start(setup, edition),
    stock: setup.stock,
    extraMs: levelOf(setup.level, setup.isBig).extraMs,
  }),
  play,
  advance(state, to) {
    const next = link.advance(state, to);
    return next === state ? state : { ...state, ...next };
  },
};

function play(state: ArcadeState, move: LinkMove, at: number): ArcadeState | undefined {
  const played =
    move.type === 'extra-time' ? withTime(state, state.extraMs) : link.play(state, move, at);
  if (!played) return undefined;
  const next = { ...state, ...played };
  switch (move.type) {
    case 'pair':
      return rewarded(next, state, at);
    case 'hint':
    case 'shuffle':
    case 'extra-time':
      if (state.stock[move.type] > 0)
        return { ...next, stock: withAid(state.stock, move.type, -1) };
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
  const spareSeconds = Math.floor(Math.max(0, timeLeft(state, at) - SPARED_MS) / 1000);
  return withTime(state, -Math.min(DEAD_END_MS, 1000 * spareSeconds));
}

/** A record combo may earn an aid. After the last pair, each second left scores as a pair does. */
function rewarded(state: ArcadeState, before: ArcadeState, at: number): ArcadeState {
  const { combo, tilesLeft, terms } = state;
  const earned = AIDS.find((aid) => COMBO_REWARDS[aid] === combo.longest);
  const isNew = earned && combo.longest > before.combo.longest;
  // Rounded up, like the timer.
  const timeBonus = tilesLeft === 0 ? Math.ceil(timeLeft(state, at) / 1000) * terms.pairPoints : 0;
  return {
    ...state,
    stock: isNew ? withAid(state.stock, earned, 1) : state.stock,
    score: state.score + timeBonus,
    timeBonus,
  };
}
