import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import { TIMERS, type Timer } from '../../../core/mode';
import type { Random } from '../../../core/random';
import { wholeNumber } from '../../../core/schemas';
import { formatBoard } from '../../../games/link/board/notation';
import { type Deal, dealRectangle, inNotation } from '../../../games/link/deal/dealer';
import { linkFeats } from '../../../games/link/play/feats';
import { withOwnFormerTerms } from '../../../games/link/play/former-terms';
import { holdsLesson } from '../../../games/link/play/lesson';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import {
  PAIR_REFUND_MS,
  RELAXED_TERMS,
  type Terms,
  amountSchema,
} from '../../../games/link/play/terms';
import { type LinkPosition, boardProgress, linkMode } from '../../../games/link/play/link-mode';
import { CLASSIC_LEVELS, LEVELS } from './levels';

/** What a run carries from one board to the next. */
interface Standing {
  readonly level: number;
  readonly lives: number;
  readonly coins: number;
  readonly score: number;
  readonly timer: Timer;
  readonly teaches: boolean;
  /** Time played on the earlier boards of the run. */
  readonly earlierMs: number;
  /** The player had help on one of them. */
  readonly earlierHelp?: boolean;
}

export type ClassicSetup = LinkSetup & Standing;

const SIZE = { width: 6, height: 10 };
const FIRST_LIMIT_MS = 180_000;
const LIMIT_STEP_MS = 10_000;
const START_COINS = 3;
const PRICES = { hintCoins: 1, extraTimeCoins: 2, extraTimeMs: 20_000, secondsPerCoin: 30 };

export const CLASSIC_LIVES = 3;

function termsFor({ level, timer, score, coins, teaches }: ClassicSetup): Terms {
  const { faces } = itemAt(LEVELS, level - 1);
  return {
    countdown: {
      limitMs: FIRST_LIMIT_MS - LIMIT_STEP_MS * (level - 1),
      timer,
      pairRefundMs: PAIR_REFUND_MS,
    },
    showsClock: true,
    startScore: score,
    pairPoints: faces,
    hasCombos: true,
    comboWindowMs: RELAXED_TERMS.comboWindowMs,
    comboPoints: 0,
    shop: { ...PRICES, startCoins: coins },
    shuffleCost: faces,
    keepsHint: true,
    atDeadEnd: 'free-shuffle',
    teaches,
  };
}

const withFormerClassicTerms = withOwnFormerTerms((setup, isFirstRelease) => {
  const level = v.parse(wholeNumber(1, 7), setup.level);
  const points = level === 1 ? 8 : 8 + level;
  const prices = { hintCoins: 1, extraTimeCoins: 2, extraTimeMs: 20_000, secondsPerCoin: 30 };
  return {
    countdown: { limitMs: 190_000 - 10_000 * level, timer: setup.timer, pairRefundMs: 2000 },
    startScore: setup.score,
    pairPoints: points,
    hasCombos: !isFirstRelease,
    comboPoints: 0,
    longestPaidCombo: undefined,
    shop: { ...prices, startCoins: setup.coins },
    shuffleCost: points,
    keepsHint: !isFirstRelease,
    hasRedo: undefined,
    atDeadEnd: 'free-shuffle',
    teaches: setup.teaches,
  };
});

function dealLevel(standing: Standing, random: Random): ClassicSetup {
  const { faces, pictures } = itemAt(LEVELS, standing.level - 1);
  let deal: Deal;
  do deal = dealRectangle(SIZE, { rule: 'still', faces, difficulty: 'normal' }, random);
  while (standing.teaches && !holdsLesson(deal.board, 'still'));
  return { ...standing, ...inNotation(deal), rule: 'still', pictures };
}

/** It is without the board's points. What was spent on the board stays spent. */
export function standingOnLeaving({ run, state }: LinkPosition<ClassicSetup>): Standing {
  const { setup } = run;
  const teaches = setup.teaches && !state.hasPaired;
  return {
    ...setup,
    coins: state.coins,
    score: Math.min(setup.score, state.score),
    teaches,
    earlierMs: setup.earlierMs + run.elapsed,
    earlierHelp: state.helped || setup.earlierHelp,
  };
}

/** A life that is lost takes the level's points with it, the last one too. */
export const scoreKept = (position: LinkPosition<ClassicSetup>): number =>
  position.state.timedOut ? standingOnLeaving(position).score : position.state.score;

function afterLostLife(position: LinkPosition<ClassicSetup>): Standing {
  return { ...standingOnLeaving(position), lives: position.run.setup.lives - 1 };
}

function afterBoard(position: LinkPosition<ClassicSetup>): Standing {
  if (position.status !== 'won') return afterLostLife(position);
  const level = position.run.setup.level + 1;
  return { ...standingOnLeaving(position), level, score: position.state.score };
}

/** The lives that are left once Restart has been paid for. It is free before the first move. */
export function livesAfterRestart({ run }: LinkPosition<ClassicSetup>): number {
  return run.setup.lives - (run.moves.some(({ move }) => move.type !== 'help') ? 1 : 0);
}

export const classic = linkMode(termsFor, {
  id: 'classic',
  upgrades: [withFormerClassicTerms],
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    level: wholeNumber(1, CLASSIC_LEVELS),
    lives: wholeNumber(1, CLASSIC_LIVES),
    coins: amountSchema,
    score: wholeNumber(0, 99_999),
    timer: v.picklist(TIMERS),
    teaches: v.boolean(),
    earlierMs: wholeNumber(0, 2 ** 40),
    earlierHelp: v.optional(v.boolean()),
  }),
  // No board comes twice.
  help: undefined,

  create({ timer, isNewcomer, random }) {
    const atStart = { lives: CLASSIC_LIVES, coins: START_COINS, score: 0 };
    return dealLevel({ ...atStart, level: 1, timer, teaches: isNewcomer, earlierMs: 0 }, random);
  },

  nextBoard: {
    exists(position) {
      const { level, lives } = afterBoard(position);
      return level <= CLASSIC_LEVELS && lives > 0;
    },
    create: (position, random) => dealLevel(afterBoard(position), random),
  },

  restart(position, random) {
    const lives = livesAfterRestart(position);
    const standing = standingOnLeaving(position);
    if (lives > 0) return dealLevel({ ...standing, lives }, random);
    // The run ends on the tiles as they lie, without the level's points.
    return {
      ...position.run.setup,
      ...standing,
      board: formatBoard(position.state.board),
      proof: undefined,
    };
  },
  afterRestart: (position) => (livesAfterRestart(position) > 0 ? 'same-game' : 'game-over'),

  hasBegun: ({ run: { setup }, state }) =>
    state.hasPaired || state.timedOut || setup.level > 1 || setup.lives < CLASSIC_LIVES,

  progress: (position) =>
    position.status === 'playing'
      ? { ...boardProgress(position), level: position.run.setup.level }
      : { level: afterBoard(position).level },

  outcome: (position) => ({
    category: `classic/${position.run.setup.timer}`,
    won: position.status === 'won',
    timeMs: standingOnLeaving(position).earlierMs,
    score: scoreKept(position),
  }),

  feats({ run: { setup }, state, status }) {
    const cleared = setup.level - Number(status !== 'won');
    return {
      ...linkFeats(state),
      'classic/levels': cleared,
      'classic/unhurt': setup.lives === CLASSIC_LIVES ? cleared : 0,
    };
  },
});
