import type { Board } from '../board/board';
import { type Rule, removePair } from '../board/movement';
import type { Deal } from '../deal/dealer';

export const HEAD_STARTS = ['small', 'medium', 'large'] as const;

export type HeadStart = (typeof HEAD_STARTS)[number];

/** Of the pairs. They make up for being a half again, twice and three times as slow. */
const HEAD_START_SHARES = { small: 1 / 3, medium: 1 / 2, large: 2 / 3 };

/** A board without the first pairs of its proof. The rest of that still clears it. */
export function withHeadStart({ board, proof }: Deal, rule: Rule, headStart: HeadStart): Board {
  return proof
    .slice(0, Math.round(proof.length * HEAD_START_SHARES[headStart]))
    .reduce((each, pair) => removePair(each, pair, rule), board);
}
