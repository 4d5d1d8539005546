import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import { amountSchema } from '../../../games/link/play/terms';

export const AIDS = ['hint', 'shuffle', 'extra-time'] as const;

/** Each is named after the move that spends it. */
export type Aid = (typeof AIDS)[number];

/** How many of each aid the player holds. */
export type Stock = Readonly<Record<Aid, number>>;

export const FIRST_STOCK: Stock = { hint: 2, shuffle: 2, 'extra-time': 1 };

export const stockSchema = v.object(v.entriesFromList(AIDS, amountSchema));

/** Cleared levels earn each aid in turn. */
export const rewardOfLevel = (level: number): Aid => itemAt(AIDS, (level - 1) % AIDS.length);

export const withAid = (
  stock: Stock,
  aid: Aid,
  change: 1 | -1,
  { mostInStock }: { readonly mostInStock: number },
): Stock => ({
  ...stock,
  [aid]: Math.min(stock[aid] + change, mostInStock),
});
