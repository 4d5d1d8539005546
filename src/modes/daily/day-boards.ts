import { msg, str } from '@lit/localize';
import { addDays } from '../../core/dates';
import { range } from '../../core/lists';
import { parMsOf } from '../../games/link/play/par';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/kit/services';
import { formatShortDate, formatTimeTaken, paragraph } from '../../ui/kit/words/format';
import type { DayBoards } from '../../ui/play/link/day-boards';
import {
  clockWarning,
  dayHeading,
  giveUpWarning,
  restartWarning,
  streakWarning,
} from './day-words';
import { clearedResult, streakStat } from './result';
import { dateWithBoard } from './rules';
import { markOf } from './streak';

/** A friend in another time zone may be a day ahead, and a link may lie unopened for a month. */
const OFFSETS = range(33).map((index) => 1 - index);

export function dayBoards({ store, thinker }: Services): DayBoards {
  return {
    dateOf: (setup) =>
      dateWithBoard(
        setup,
        OFFSETS.map((days) => addDays(localDate(), days)),
        thinker,
      ),
    heading: dayHeading,
    introduction(date, setup) {
      const today = localDate();
      const day = formatShortDate(date);
      const par = formatTimeTaken(parMsOf(setup));
      const what =
        date === today ? msg('This is today’s Daily.') : msg(str`This is the Daily of ${day}.`);
      if (markOf(store.records, date) !== 'open')
        return paragraph(what, msg('You have cleared it already.'));
      return paragraph(
        what,
        msg(
          str`It counts as yours: help makes the medal bronze, and gold needs a time under ${par}.`,
        ),
        date < today && msg('Past days do not count for the streak.'),
        date in store.records.dayClocks && clockWarning(date, store.records),
      );
    },
    streakWarning: (day) => streakWarning(day, store.records),
    restartWarning: (date) => restartWarning(date, store.records),
    giveUpWarning: (day) => giveUpWarning(day, store.records),
    clearedResult: (ended, date, controls) => ({
      ...clearedResult(ended, date, controls, store),
      stats: [streakStat(store.records)],
      actions: [],
    }),
  };
}
