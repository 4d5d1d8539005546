import { itemAt } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';

export const PROPS = ['cloud', 'mirror', 'shield', 'compass'] as const;

export type Prop = (typeof PROPS)[number];
export type AttackProp = 'cloud' | 'mirror';

/** A racer has two. A prop stays in its slot, so that a second tap cannot spend the other. */
export const SLOTS = [0, 1] as const;

export type Slot = (typeof SLOTS)[number];

export const FIRST_EARNING_COMBO = 3;
export const PAIRS_BETWEEN_PROPS = 5;
/** A second, and one tick of the clock for the screen to hear of it. */
export const WARNING_MS = 1200;
export const CLOUD_MS = 4000;
/** Of the tiles that are left. */
export const CLOUDED_SHARE = 0.35;

export const isAttack = (prop: Prop): prop is AttackProp => prop === 'cloud' || prop === 'mirror';

export const earnsProp = (combo: number): boolean =>
  combo % PAIRS_BETWEEN_PROPS === FIRST_EARNING_COMBO;

/** Props come in rounds of one of each, so that nobody is left without a kind for long. */
export function nthProp(count: number, randomOfRound: (round: number) => Random): Prop {
  const round = shuffled(PROPS, randomOfRound(Math.floor(count / PROPS.length)));
  return itemAt(round, count % PROPS.length);
}
