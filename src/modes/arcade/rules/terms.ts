import * as v from 'valibot';
import type { Upgrade } from '../../../core/format';
import { durationSchema } from '../../../core/run';
import { type Schema, wholeNumber } from '../../../core/schemas';
import { withOwnFormerTerms } from '../../../games/link/play/former-terms';
import {
  COUNTDOWN_ENTRIES,
  RELAXED_TERMS,
  TERMS_ENTRIES,
  type Terms,
  amountSchema,
  pointsSchema,
} from '../../../games/link/play/terms';
import { levelOf } from './levels';
import { type Stock, stockSchema } from './stock';

interface AidTerms {
  /** A level's first combo of each length earns one. They are steps of the combo meter. */
  readonly comboRewards: Stock;
  readonly mostInStock: number;
  /** What a dead end costs with no shuffle in stock. */
  readonly deadEndMs: number;
  /** A dead end never takes these last moments, so it cannot end the run. */
  readonly sparedMs: number;
}

export interface ArcadeTerms extends Terms, AidTerms {
  /** What one extra time adds. */
  readonly extraMs: number;
}

export const AID_TERMS: AidTerms = {
  comboRewards: { hint: 5, shuffle: 8, 'extra-time': 12 },
  mostInStock: 5,
  deadEndMs: 10_000,
  sparedMs: 5000,
};

const POINTS_PER_LEVEL = 10;

export function termsFor(setup: { level: number; isBig: boolean; score: number }): ArcadeTerms {
  const { limitMs, pairRefundMs, extraMs } = levelOf(setup.level, setup.isBig);
  const points = POINTS_PER_LEVEL * setup.level;
  return {
    ...AID_TERMS,
    extraMs,
    countdown: { limitMs, timer: 'normal', pairRefundMs },
    showsClock: true,
    startScore: setup.score,
    pairPoints: points,
    hasCombos: true,
    comboWindowMs: RELAXED_TERMS.comboWindowMs,
    comboPoints: points,
    shuffleCost: 0,
    keepsHint: true,
    atDeadEnd: 'paid-shuffle',
    teaches: false,
  };
}

export const termsSchema: Schema<ArcadeTerms> = v.object({
  ...TERMS_ENTRIES,
  // The seconds left are paid out, so they must be finite.
  countdown: v.object({ ...COUNTDOWN_ENTRIES, timer: v.literal('normal') }),
  shuffleCost: pointsSchema,
  extraMs: durationSchema,
  comboRewards: stockSchema,
  mostInStock: amountSchema,
  deadEndMs: wholeNumber(0, 600_000),
  sparedMs: durationSchema,
});

const FORMER_PAIRS = [24, 27, 30, 35, 42, 48, 52];
const formerSeconds = (ms: number): number => 1000 * Math.max(1, Math.round(ms / 1000));

export const withFormerArcadeTerms: Upgrade = withOwnFormerTerms((setup) => {
  const level = v.parse(wholeNumber(1), setup.level);
  const pairs = setup.isBig ? 72 : (FORMER_PAIRS[level - 1] ?? 56);
  const allowanceMs = 20_000 / (level + 2);
  const limitMs = formerSeconds(pairs * allowanceMs * 0.75);
  return {
    countdown: { limitMs, timer: 'normal', pairRefundMs: Math.round(allowanceMs / 4) },
    startScore: setup.score,
    pairPoints: 10 * level,
    comboPoints: 10 * level,
    longestPaidCombo: undefined,
    keepsHint: true,
    hasRedo: undefined,
    atDeadEnd: 'paid-shuffle',
    extraMs: Math.min(20_000, formerSeconds(limitMs / 4)),
    comboRewards: { hint: 5, shuffle: 8, 'extra-time': 12 },
    mostInStock: 5,
    deadEndMs: 10_000,
    sparedMs: 5000,
  };
});
