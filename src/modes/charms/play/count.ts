import { type Firing, type Sum, firingsOf, plainSum, sumOf } from '../../../games/link/charms/sum';
import { range } from '../../../core/lists';
import { STEP_MS } from '../../../ui/painter/numbers';
import type { ShownLink } from './shown-link';

const FIRING_MS = 130;
const FLIGHT_MS = 260;

/** One moment in the counting of a link. */
export interface Count extends Sum {
  readonly firings: readonly Firing[];
  readonly stage: 'adding' | 'flying' | 'landed';
  /** How long it stands. */
  readonly ms: number;
}

/** A link's sum as it ends up. */
export const finalCount = ({ link, board }: ShownLink): Count => ({
  ...sumOf(link, board),
  firings: firingsOf(link, board),
  stage: 'landed',
  ms: Infinity,
});

/** The steps one by one, each charm in turn, and the total on its way to the bar. */
export function countsOf(shown: ShownLink): Count[] {
  const { points, multiplier } = plainSum(shown.link, shown.board);
  const last = finalCount(shown);
  const stage = 'adding';
  return [
    ...range(points).map((step): Count => ({
      points: step + 1,
      multiplier,
      firings: [],
      stage,
      ms: STEP_MS,
    })),
    ...last.firings.map((sum, index): Count => ({
      ...sum,
      firings: last.firings.slice(0, index + 1),
      stage,
      ms: FIRING_MS,
    })),
    { ...last, stage: 'flying', ms: FLIGHT_MS },
    last,
  ];
}
