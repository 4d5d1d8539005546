import type { Timer } from '../../../core/mode';
import type { Terms } from './terms';

/** A moment of play on two clocks: the one that the player chose, and the normal one. */
export interface Clocks {
  readonly own: number;
  readonly normal: number;
}

const STRETCH: Record<Timer, number> = { normal: 1, doubled: 2, off: Infinity };

/** The length of a full bar; infinite where time never runs out. */
export function fullBar({ countdown }: Terms): Clocks {
  const normal = countdown?.limitMs ?? Infinity;
  return { own: normal * STRETCH[countdown?.timer ?? 'off'], normal };
}

/** How much of `milliseconds` fits into each bar at this moment. */
export function roomFor(milliseconds: number, deadline: Clocks, terms: Terms, now: number): Clocks {
  const full = fullBar(terms);
  const room = (clock: keyof Clocks): number =>
    full[clock] === Infinity
      ? 0
      : Math.max(0, Math.min(milliseconds, now + full[clock] - deadline[clock]));
  return { own: room('own'), normal: room('normal') };
}

/** A deadline made later or, with a direction of -1, earlier. */
export function shifted(deadline: Clocks, by: Clocks, direction: 1 | -1 = 1): Clocks {
  return {
    own: deadline.own + by.own * direction,
    normal: deadline.normal + by.normal * direction,
  };
}
