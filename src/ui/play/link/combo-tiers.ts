import { msg } from '@lit/localize';
import type { FeedbackName } from '../../kit/device/feedback';
import type { Tier } from '../../painter/scene';

export interface ComboTier {
  readonly tier: Tier;
  /** The shortest combo that reaches it. */
  readonly from: number;
  readonly feedback: FeedbackName;
  name(): string;
}

const PLAIN: ComboTier = { tier: 0, from: 1, feedback: 'match', name: () => msg('Combo') };

const LONGEST_FIRST: readonly ComboTier[] = [
  { tier: 4, from: 12, feedback: 'unstoppable', name: () => msg('Unstoppable') },
  { tier: 3, from: 8, feedback: 'amazing', name: () => msg('Amazing') },
  { tier: 2, from: 5, feedback: 'great', name: () => msg('Great') },
  { tier: 1, from: 3, feedback: 'nice', name: () => msg('Nice') },
];

export const tierOf = (comboLength: number): ComboTier =>
  LONGEST_FIRST.find(({ from }) => comboLength >= from) ?? PLAIN;
