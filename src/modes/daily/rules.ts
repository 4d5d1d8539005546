import * as v from 'valibot';
import { dayNumber, isDate, weekdayOf } from '../../core/dates';
import { itemAt } from '../../core/lists';
import type { PictureSet } from '../../core/pictures';
import { pickOne, seededRandom } from '../../core/random';
import { dealRectangle } from '../../games/link/deal/dealer';
import type { Rule } from '../../games/link/board/movement';
import { formatBoard } from '../../games/link/board/notation';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { RELAXED_TERMS } from '../../games/link/play/terms';
import { boardOutcome, boardProgress, linkMode } from '../../games/link/play/link-mode';

export interface DailySetup extends LinkSetup {
  readonly date: string;
  /** Begun on its own day, so it counts for the streak even if it ends after midnight. */
  readonly onTime: boolean;
}

const SIZE = { width: 6, height: 10 };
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
  const board = dealRectangle(SIZE, { rule, faces: FACES, difficulty: 'normal' }, random);
  return { board: formatBoard(board), rule, pictures: pickOne(SETS, random) };
}

export const daily = linkMode<DailySetup>(() => RELAXED_TERMS, {
  id: 'daily',
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    date: v.pipe(v.string(), v.check(isDate)),
    onTime: v.boolean(),
  }),

  create({ variant, today }) {
    const date = variant || today;
    return { ...dailyBoard(date), date, onTime: date === today };
  },

  isSameGame: (saved, wanted) => saved.date === wanted.date,
  progress: (position) => ({ ...boardProgress(position), date: position.run.setup.date }),

  outcome(position) {
    const { date, onTime } = position.run.setup;
    const day = position.status === 'won' ? { date, onTime } : undefined;
    return { ...boardOutcome('daily', position), day };
  },
});
