import { msg, str } from '@lit/localize';
import calendarIcon from 'icon:calendar-days';
import playIcon from 'icon:play';
import shareIcon from 'icon:share-2';
import { isDate } from '../../core/dates';
import { type LinkMatch, boardProgress } from '../../games/link/play/link-mode';
import { parMsOf } from '../../games/link/play/par';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/base/context';
import { formatShortDate, formatTimeTaken, paragraph } from '../../ui/base/format';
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
import { characterName } from './character-names';
import { dayHeading, shareDaySheet, streakWarning } from './day-words';
import { MEDAL_LOOKS } from './medal-looks';
import { MEDALS, hasTrophy, medalOf } from './medals';
import { type DailySetup, dailyMode, medalFor } from './rules';
import { characterOf } from './rules/week';
import { markOf, streakOf } from './streak';

const isTodayOpen = ({ records }: GameStore): boolean => markOf(records, localDate()) === 'open';

const isAtTodaysAddress = (): boolean => currentAddress() === gameAddress('daily');

function calendarAction(): Action {
  return { label: msg('Calendar'), icon: calendarIcon, run: () => leaveFor('#/calendar') };
}

function startTodayAction(controls: Controls): Action {
  const run = (): void =>
    isAtTodaysAddress() ? controls.startAgain() : leaveFor(gameAddress('daily'));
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

/** The day's medal, and what the next would have taken. */
function medalInWords({ position, setup }: LinkMatch<DailySetup>, records: Records): string {
  const medal = medalOf(records, setup.date) ?? 'bronze';
  const isFirstClear = records.days[setup.date]?.timeMs === position.run.elapsed;
  if (!isFirstClear || medal !== MEDALS[medalFor(position) - 1])
    return msg('The first clear decided this day’s medal.');
  const par = formatTimeTaken(parMsOf(setup));
  return {
    bronze: msg('Bronze medal. Silver needs a clear without help.'),
    silver: msg(str`Silver medal. Gold needs a time under ${par}.`),
    gold: msg('Gold medal!'),
  }[medal];
}

function clearedResult(
  { match, tallyBefore }: EndedLink<DailySetup>,
  controls: Controls,
  store: GameStore,
): Partial<Result> {
  const { records } = store;
  const { setup, state, elapsed } = match;
  // The medal is that of the first clear, so the figures beside it must be too.
  const figures = records.days[setup.date] ?? { ...state, timeMs: elapsed };
  const isFullMonth = hasTrophy(records, setup.date.slice(0, 7));
  const render = (close: () => void): unknown => shareDaySheet(setup.date, figures, records, close);
  const share = { label: msg('Share'), icon: shareIcon, run: () => controls.show({ render }) };
  const isOpen = isTodayOpen(store);
  const next = isOpen ? msg('Today’s board is waiting.') : msg('A new board comes tomorrow.');
  return {
    emblem: MEDAL_LOOKS[medalOf(records, setup.date) ?? 'bronze'].url,
    isGrand: isFullMonth,
    lead: paragraph(
      medalInWords(match, records),
      isFullMonth && msg('This month is complete, and its trophy is yours.'),
      markOf(records, setup.date) === 'late' ? msg('Past days do not count for the streak.') : next,
    ),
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

export function dailyPresentation({ store, adviser }: Services): LinkPresentation<DailySetup> {
  return relaxedPresentation(dailyMode(adviser), {
    ownScreenAction: calendarAction,
    heading: ({ date }) => dayHeading(date),
    opening: ({ date }) =>
      characterOf(date) === 'mahjong'
        ? msg('All flowers match, and all seasons.')
        : characterName(date),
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
