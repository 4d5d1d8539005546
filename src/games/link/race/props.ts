import { itemAt } from '../../../core/lists';
import { type Random, shuffled } from '../../../core/random';

export const PROPS = ['cloud', 'mirror', 'shield', 'compass'] as const;

export type Prop = (typeof PROPS)[number];
export type AttackProp = 'cloud' | 'mirror';

/** A racer has two. A prop stays in its slot, so that a second tap cannot spend the other. */
export const SLOTS = [0, 1] as const;

export type Slot = (typeof SLOTS)[number];

export const isAttack = (prop: Prop): prop is AttackProp => prop === 'cloud' || prop === 'mirror';

/** Props come in rounds of one of each, so that nobody is left without a kind for long. */
export function nthProp(count: number, randomOfRound: (round: number) => Random): Prop {
  const round = shuffled(PROPS, randomOfRound(Math.floor(count / PROPS.length)));
  return itemAt(round, count % PROPS.length);
}
