import { msg, str } from '@lit/localize';
import { isDate } from '../../core/dates';
import { type LinkMatch, boardProgress } from '../../games/link/play/link-mode';
import type { GameStore } from '../../store/game-store';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/kit/services';
import { formatShortDate, paragraph } from '../../ui/kit/words/format';
import { MENU, leaveFor } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';
import { sheet } from '../../ui/kit/parts/sheet';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import type { Controls } from '../../ui/play/presentation';
import { describeUnfinished } from '../../ui/play/progress-words';
import { menuAction } from '../../ui/play/result-parts';
import { dailyArrival, pastDayArrival, resultAddress } from './arrival';
import './calendar-screen';
import { characterName } from './character-names';
import { dayHeading, giveUpWarning, restartWarning, streakWarning } from './day-words';
import { calendarAction, clearedResult, isTodayOpen, lostResult, startTodayAction } from './result';
import { type DailySetup, dailyMode } from './rules';
import { characterOf } from './rules/week';

export { dayBoards } from './day-boards';

/** Lets the player choose between another day's unfinished board and today's. */
function offerSheet(match: LinkMatch<DailySetup>, controls: Controls, store: GameStore): unknown {
  const { date } = match.setup;
  const [day, isOpen] = [formatShortDate(date), isTodayOpen(store)];
  const today: Action = isOpen
    ? { ...startTodayAction(controls), icon: undefined, kind: 'danger' }
    : { label: msg('See today’s result'), run: () => leaveFor(resultAddress(localDate())) };
  const sentences = [
    describeUnfinished(boardProgress(match.position)),
    streakWarning(match.setup, store.records),
    isOpen && msg('Starting today’s board will replace it.'),
  ];
  return sheet({
    title: msg(str`Finish ${day} first?`),
    lead: paragraph(...sentences),
    buttons: [
      { label: msg(str`Continue ${day}`), kind: 'primary', run: () => match.resume() },
      today,
      menuAction(),
    ],
    dismiss: () => leaveFor(MENU),
  });
}

export function dailyPresentation({ store, thinker }: Services): LinkPresentation<DailySetup> {
  return relaxedPresentation(dailyMode(thinker), {
    ownScreenAction: calendarAction,
    heading: ({ date }) => dayHeading(date),
    // On a mahjong board the line is left to say which tiles match.
    opening: ({ date }) => (characterOf(date) === 'mahjong' ? undefined : characterName(date)),
    refuse: (date) =>
      !date || isDate(date) ? undefined : msg(str`“${date}” is not a date such as 2026-03-02.`),
    arrival: (saved, date) =>
      date ? pastDayArrival(saved, date) : dailyArrival(saved, store.records, localDate()),
    restartWarning: ({ setup }) => restartWarning(setup.date, store.records),
    giveUpWarning: ({ setup }) => giveUpWarning(setup, store.records),
    offer: (match, controls) =>
      match.setup.date === localDate() ? undefined : offerSheet(match, controls, store),
    result: (ended, controls) =>
      ended.match.position.status === 'won'
        ? clearedResult(ended, ended.match.setup.date, controls, store)
        : lostResult(ended.match.setup.date, controls, store),
  });
}
