import { msg, str } from '@lit/localize';
import calendarIcon from 'icon:calendar-days';
import playIcon from 'icon:play';
import shareIcon from 'icon:share-2';
import { isDate } from '../../core/dates';
import { type LinkMatch, boardProgress } from '../../games/link/play/link-mode';
import type { GameStore } from '../../store/game-store';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/base/context';
import { formatShortDate, paragraph } from '../../ui/base/format';
import { MENU, currentAddress, leaveFor } from '../../ui/base/navigation';
import type { Action } from '../../ui/kit/action';
import { sheet } from '../../ui/kit/sheet';
import type { LinkPresentation } from '../../ui/link/link-presentation';
import type { EndedLink } from '../../ui/link/link-sheets';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import { gameAddress } from '../../ui/play/launch';
import type { Controls, Result } from '../../ui/play/presentation';
import { describeUnfinished } from '../../ui/play/progress-words';
import { menuAction, scoreStat, startAgainAction, timeStat } from '../../ui/play/result-parts';
import { dailyArrival, pastDayArrival, resultAddress } from './arrival';
import { dayHeading, shareDaySheet, streakWarning } from './day-words';
import { type DailySetup, daily } from './rules';
import { markOf, streakOf } from './streak';

const isTodayOpen = ({ records }: GameStore): boolean => markOf(records, localDate()) === 'open';

const isAtTodaysAddress = (): boolean => currentAddress() === gameAddress(daily.id);

function calendarAction(): Action {
  return { label: msg('Calendar'), icon: calendarIcon, run: () => leaveFor('#/calendar') };
}

function startTodayAction(controls: Controls): Action {
  const run = (): void =>
    isAtTodaysAddress() ? controls.startAgain() : leaveFor(gameAddress(daily.id));
  return { label: msg('Start today’s board'), icon: playIcon, run };
}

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

function clearedResult(
  { match: { setup, state, elapsed }, tallyBefore }: EndedLink<DailySetup>,
  controls: Controls,
  store: GameStore,
): Partial<Result> {
  const { records } = store;
  const figures = { timeMs: elapsed, score: state.score, helped: state.helped };
  const render = (close: () => void): unknown => shareDaySheet(setup.date, figures, records, close);
  const share = { label: msg('Share'), icon: shareIcon, run: () => controls.show({ render }) };
  const isOpen = isTodayOpen(store);
  const next = isOpen ? msg('Today’s board is waiting.') : msg('A new board comes tomorrow.');
  return {
    lead:
      markOf(records, setup.date) === 'late' ? msg('Past days do not count for the streak.') : next,
    stats: [
      timeStat(elapsed),
      scoreStat(state.score, tallyBefore?.bestScore),
      { label: msg('Streak'), value: String(streakOf(records)) },
    ],
    primary: isOpen ? startTodayAction(controls) : share,
    actions: isOpen ? [share, calendarAction()] : [calendarAction()],
  };
}

/** Today's address leads on to today. Another day is started again at its own, from the calendar. */
function lostResult(date: string, controls: Controls, store: GameStore): Partial<Result> {
  if (date === localDate() || !isAtTodaysAddress())
    return { primary: startAgainAction(controls, date) };
  return isTodayOpen(store)
    ? { primary: startTodayAction(controls) }
    : { primary: calendarAction(), actions: [] };
}

export function dailyPresentation({ store }: Services): LinkPresentation<DailySetup> {
  return relaxedPresentation(daily, {
    ownScreenAction: calendarAction,
    heading: ({ date }) => dayHeading(date),
    refuse: (date) =>
      !date || isDate(date) ? undefined : msg(str`“${date}” is not a date such as 2026-03-02.`),
    arrival: (saved, date) =>
      date ? pastDayArrival(saved, date) : dailyArrival(saved, store.records, localDate()),
    giveUpWarning: ({ setup }) => streakWarning(setup, store.records),
    offer: (match, controls) =>
      match.setup.date === localDate() ? undefined : offerSheet(match, controls, store),
    result: (ended, controls) =>
      ended.match.position.status === 'won'
        ? clearedResult(ended, controls, store)
        : lostResult(ended.match.setup.date, controls, store),
  });
}
