import { msg, str } from '@lit/localize';
import { addDays } from '../../core/dates';
import { parMsOf } from '../../games/link/play/par';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/base/context';
import { formatShortDate, formatTimeTaken, paragraph } from '../../ui/base/format';
import type { DayBoards } from '../../ui/link/day-boards';
import { clockWarning, dayHeading, giveUpWarning, restartWarning } from './day-words';
import { clearedResult } from './result';
import { dateWithBoard } from './rules';
import { markOf } from './streak';

export function dayBoards({ store, adviser }: Services): DayBoards {
  return {
    // A friend in another time zone may be a day ahead or behind.
    dateOf: (setup) =>
      dateWithBoard(
        setup,
        [0, -1, 1].map((days) => addDays(localDate(), days)),
        adviser,
      ),
    heading: dayHeading,
    introduction(date, setup) {
      const [today, day, par] = [
        localDate(),
        formatShortDate(date),
        formatTimeTaken(parMsOf(setup)),
      ];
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
    restartWarning: (date) => restartWarning(date, store.records),
    giveUpWarning: (day) => giveUpWarning(day, store.records),
    clearedResult: (ended, date, controls) => clearedResult(ended, date, controls, store),
  };
}
