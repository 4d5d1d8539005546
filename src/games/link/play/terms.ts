import type { Timer } from '../../../core/mode';

/** What a mode asks and offers: its clock, its tools and their costs, and its scoring. */
export interface Terms {
  /** `limitMs` is on the normal clock, which bonuses follow whatever the timer setting. */
  readonly countdown?: { readonly limitMs: number; readonly timer: Timer };
  /** What a pair gives back to the countdown, if not the usual. */
  readonly pairRefundMs?: number;
  readonly parMs?: number;
  readonly showsClock: boolean;
  readonly startScore: number;
  readonly pairPoints: number;
  readonly hasCombos: boolean;
  /** What each step of a combo adds to a pair's points. */
  readonly comboPoints: number;
  /** Beyond this, a combo adds no more, if not the usual. */
  readonly longestPaidCombo?: number;
  /** With coins, hints and extra time are bought, and the seconds left are paid out at the end. */
  readonly startCoins?: number;
  /** In points. Undefined where there is no shuffle. */
  readonly shuffleCost: number | undefined;
  /** A hint was paid for, so it lasts until one of its tiles is played. */
  readonly keepsHint?: boolean;
  readonly hasRedo?: boolean;
  /** The match makes a free shuffle. A paid one may be slow, so the player's controller makes it. */
  readonly atDeadEnd: 'free-shuffle' | 'paid-shuffle' | 'ask';
  /** The first pairs are a lesson, and the clock waits for the first of them. */
  readonly teaches: boolean;
}

/** No countdown, and every tool is free. */
export const RELAXED_TERMS: Terms = {
  showsClock: true,
  startScore: 0,
  pairPoints: 10,
  hasCombos: true,
  comboPoints: 5,
  shuffleCost: 0,
  hasRedo: true,
  atDeadEnd: 'ask',
  teaches: false,
};

export const HINT_COINS = 1;
export const EXTRA_TIME_COINS = 2;
export const EXTRA_TIME_MS = 20_000;
export const PAIR_REFUND_MS = 2000;
export const SECONDS_PER_COIN = 30;

/** A pair this soon after the last one extends the combo. */
export const COMBO_WINDOW_MS = 3000;
const LONGEST_PAID_COMBO = 10;

export function pointsFor(terms: Terms, combo: number): number {
  const { pairPoints, comboPoints, longestPaidCombo = LONGEST_PAID_COMBO } = terms;
  return pairPoints + comboPoints * (Math.min(combo, longestPaidCombo) - 1);
}
