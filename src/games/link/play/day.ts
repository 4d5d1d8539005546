import * as v from 'valibot';
import type { Outcome } from '../../../core/scoring';
import { dateSchema, zoneSchema } from '../../../core/schemas';
import type { LinkPosition } from './link-mode';
import { boardOutcome } from './outcome';
import { parMsIn } from './par';

/** How a day's board was begun, whether from the menu or from a friend's link. */
export interface DayStart {
  readonly date: string;
  /** Begun on its own day, so it counts for the streak even if it ends after midnight. */
  readonly onTime: boolean;
  /** The phone's minutes east of UTC as it was begun. */
  readonly zone?: number;
}

export const DAY_START_ENTRIES = {
  date: dateSchema,
  onTime: v.boolean(),
  zone: v.optional(zoneSchema),
};

/** Bronze for clearing, silver without help, and gold under par as well. */
export function medalFor(position: LinkPosition): number {
  if (position.state.helped) return 1;
  return position.run.elapsed < parMsIn(position) ? 3 : 2;
}

export function dayOutcome(position: LinkPosition, { date, onTime, zone }: DayStart): Outcome {
  const day = { date, onTime, zone, helped: position.state.helped, medal: medalFor(position) };
  return { ...boardOutcome('daily', position), day: position.status === 'won' ? day : undefined };
}
