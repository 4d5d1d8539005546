import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import { wholeNumber } from '../../../core/schemas';

export const AIDS = ['hint', 'shuffle', 'extra-time'] as const;

/** Each is named after the move that spends it. */
export type Aid = (typeof AIDS)[number];

/** How many of each aid the player holds. */
export type Stock = Readonly<Record<Aid, number>>;

export const FIRST_STOCK: Stock = { hint: 2, shuffle: 2, 'extra-time': 1 };
export const MOST_IN_STOCK = 5;

/** A level's first combo of each length earns one. They are steps of the combo meter. */
export const COMBO_REWARDS: Stock = { hint: 5, shuffle: 8, 'extra-time': 12 };

const held = wholeNumber(0, MOST_IN_STOCK);

export const stockSchema = v.object({ hint: held, shuffle: held, 'extra-time': held });

/** Cleared levels earn each aid in turn. */
export const rewardOfLevel = (level: number): Aid => itemAt(AIDS, (level - 1) % AIDS.length);

export const withAid = (stock: Stock, aid: Aid, change: 1 | -1): Stock => ({
  ...stock,
  [aid]: Math.min(stock[aid] + change, MOST_IN_STOCK),
});
