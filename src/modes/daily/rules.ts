import * as v from 'valibot';
import { DAY_MINUTES, dayNumber, weekdayOf } from '../../core/dates';
import { itemAt } from '../../core/lists';
import type { PictureSet } from '../../core/pictures';
import { pickOne, seededRandom } from '../../core/random';
import { dateSchema, wholeNumber } from '../../core/schemas';
import { dealRectangle, inNotation } from '../../games/link/deal/dealer';
import type { Rule } from '../../games/link/board/movement';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { RELAXED_TERMS } from '../../games/link/play/terms';
import { boardOutcome, boardProgress, linkMode } from '../../games/link/play/link-mode';

export interface DailySetup extends LinkSetup {
  readonly date: string;
  /** Begun on its own day, so it counts for the streak even if it ends after midnight. */
  readonly onTime: boolean;
  /** The phone's minutes east of UTC as it was begun. */
  readonly zone?: number;
}

export const DAILY_SIZE = { width: 6, height: 10 };
const FACES = 12;
/** From Monday, growing harder towards the weekend. */
const WEEK: Rule[] = ['still', 'split-x', 'left', 'close-y', 'shear-x', 'down', 'inward'];

/** A list of its own, because a new set must not change a day that others have played. */
const SETS: PictureSet[] = ['fruit', 'snacks', 'animals', 'nature', 'travel', 'play', 'home'];

export const dailyRule = (date: string): Rule => itemAt(WEEK, weekdayOf(date));

/** Depends on the date alone. A test pins samples, because every phone must agree for good. */
export function dailyBoard(date: string): LinkSetup {
  const random = seededRandom(dayNumber(date));
  const rule = dailyRule(date);
  const deal = dealRectangle(DAILY_SIZE, { rule, faces: FACES, difficulty: 'normal' }, random);
  return { ...inNotation(deal), rule, pictures: pickOne(SETS, random) };
}

export const daily = linkMode<DailySetup>(() => RELAXED_TERMS, {
  id: 'daily',
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    date: dateSchema,
    onTime: v.boolean(),
    zone: v.optional(wholeNumber(-DAY_MINUTES, DAY_MINUTES)),
  }),

  create({ variant, today, zone }) {
    const date = variant || today;
    return { ...dailyBoard(date), date, onTime: date === today, zone };
  },

  // A past day has an address of its own, so that a reload does not swap it for today.
  variantOf: ({ date, onTime }) => (onTime ? '' : date),
  isSameGame: (saved, wanted) => saved.date === wanted.date,
  progress: (position) => ({ ...boardProgress(position), date: position.run.setup.date }),

  outcome(position) {
    const { date, onTime, zone } = position.run.setup;
    const { helped } = position.state;
    const day = position.status === 'won' ? { date, onTime, zone, helped } : undefined;
    return { ...boardOutcome('daily', position), day };
  },
});
