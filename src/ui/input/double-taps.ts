// The second half of a double tap on a button must not use a tool again, nor play what lies under it.

import { type Point, distance } from './presses';

/** From the first touch's end to the second's start. */
const DOUBLE_TAP_MS = 350;
/** A thumb that means the same spot lands within this. */
const SAME_SPOT_PX = 40;

export interface Tap {
  readonly control: object;
  readonly at: Point;
  readonly time: number;
  /** Its control is meant to be tapped in quick succession, as a free Undo is. */
  readonly repeats: boolean;
}

export function isSecondHalf(first: Tap, second: Tap): boolean {
  const isSameSpot =
    first.control === second.control || distance(first.at, second.at) < SAME_SPOT_PX;
  const isSoon = Math.abs(second.time - first.time) < DOUBLE_TAP_MS;
  return isSameSpot && isSoon && !(first.repeats && second.repeats);
}
