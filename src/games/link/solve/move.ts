import type { Pair } from '../board/board';

/** A pair of places in one number, so that listing moves allocates nothing. */
export type Move = number;

const PLACE_BITS = 10;

export const moveOf = (from: number, to: number): Move => (from << PLACE_BITS) | to;
export const fromOf = (move: Move): number => move >> PLACE_BITS;
export const toOf = (move: Move): number => move & ((1 << PLACE_BITS) - 1);
export const pairOf = (move: Move): Pair => [fromOf(move), toOf(move)];
