import * as v from 'valibot';
import { TIMERS, type Timer } from '../../../core/mode';
import { durationSchema } from '../../../core/run';
import { type Schema, wholeNumber } from '../../../core/schemas';

/** What a mode asks and offers: its clock, its tools and their costs, and its scoring. */
export interface Terms {
  readonly countdown?: Countdown;
  readonly parMs?: number;
  readonly showsClock: boolean;
  readonly startScore: number;
  readonly pairPoints: number;
  readonly hasCombos: boolean;
  /** A pair this soon after the last one extends the combo. */
  readonly comboWindowMs: number;
  /** What each step of a combo adds to a pair's points. */
  readonly comboPoints: number;
  /** Beyond this, a combo adds no more. */
  readonly longestPaidCombo?: number;
  readonly shop?: Shop;
  /** In points. Undefined where there is no shuffle. */
  readonly shuffleCost?: number;
  /** A hint was paid for, so it lasts until one of its tiles is played. */
  readonly keepsHint?: boolean;
  readonly hasRedo?: boolean;
  /** Undo takes back a pair's seconds, and playing the pair again earns them again. */
  readonly undoTakesTime?: boolean;
  /** Points that Undo cannot take from the score are not owed. */
  readonly forgivesDebt?: boolean;
  /** The match makes a free shuffle. A paid one may be slow, so the player's controller makes it. */
  readonly atDeadEnd: 'free-shuffle' | 'paid-shuffle' | 'ask';
  /** The first pairs are a lesson, and the clock waits for the first of them. */
  readonly teaches: boolean;
}

interface Countdown {
  /** On the normal clock, which bonuses follow whatever the timer setting. */
  readonly limitMs: number;
  readonly timer: Timer;
  /** What a pair gives back. */
  readonly pairRefundMs: number;
}

/** Hints and extra time are bought with coins, and the seconds left are paid out at the end. */
export interface Shop {
  readonly startCoins: number;
  readonly hintCoins: number;
  readonly extraTimeCoins: number;
  readonly extraTimeMs: number;
  readonly secondsPerCoin: number;
}

/** No countdown, and every tool is free. */
export const RELAXED_TERMS: Terms = {
  showsClock: true,
  startScore: 0,
  pairPoints: 10,
  hasCombos: true,
  comboWindowMs: 3000,
  comboPoints: 5,
  longestPaidCombo: 10,
  shuffleCost: 0,
  hasRedo: true,
  atDeadEnd: 'ask',
  teaches: false,
};

export const PAIR_REFUND_MS = 2000;

/** With these bounds, no board's score leaves the safe integers. */
export const pointsSchema = wholeNumber(0, 1_000_000);
export const startScoreSchema = wholeNumber(0, 2 ** 50);
export const amountSchema = wholeNumber(0, 999);
const flag = v.optional(v.boolean());

export const COUNTDOWN_ENTRIES = {
  limitMs: durationSchema,
  timer: v.picklist(TIMERS),
  pairRefundMs: wholeNumber(0, 60_000),
};

/** All but the countdown and the shop, which not every game of Link can have. */
export const TERMS_ENTRIES = {
  parMs: v.optional(wholeNumber()),
  showsClock: v.boolean(),
  startScore: startScoreSchema,
  pairPoints: pointsSchema,
  hasCombos: v.boolean(),
  comboWindowMs: durationSchema,
  comboPoints: pointsSchema,
  longestPaidCombo: v.optional(wholeNumber(1, 999)),
  shuffleCost: v.optional(pointsSchema),
  keepsHint: flag,
  hasRedo: flag,
  undoTakesTime: flag,
  forgivesDebt: flag,
  atDeadEnd: v.picklist(['free-shuffle', 'paid-shuffle', 'ask']),
  teaches: v.boolean(),
};

const shapeSchema: Schema<Terms> = v.object({
  ...TERMS_ENTRIES,
  countdown: v.optional(v.object(COUNTDOWN_ENTRIES)),
  shop: v.optional(
    v.object({
      startCoins: amountSchema,
      hintCoins: amountSchema,
      extraTimeCoins: wholeNumber(1, 999),
      extraTimeMs: durationSchema,
      secondsPerCoin: wholeNumber(1, 999),
    }),
  ),
});

export const termsSchema: Schema<Terms> = v.pipe(
  shapeSchema,
  // Or there would be no end to the seconds that are paid out.
  v.check(({ shop, countdown }) => !shop || countdown !== undefined),
);

export function pointsFor(terms: Terms, combo: number): number {
  const { pairPoints, comboPoints, longestPaidCombo = Infinity } = terms;
  return pairPoints + comboPoints * (Math.min(combo, longestPaidCombo) - 1);
}
