import { msg, str } from '@lit/localize';
import calendarIcon from 'icon:calendar-days';
import playIcon from 'icon:play';
import shareIcon from 'icon:share-2';
import { parMsIn } from '../../games/link/play/par';
import type { Records } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import { localDate } from '../../store/today';
import { formatNumber, formatTimeTaken, paragraph } from '../../ui/kit/words/format';
import { currentAddress, leaveFor } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';
import type { EndedLink } from '../../ui/play/link/link-sheets';
import { gameAddress } from '../../ui/kit/launch';
import type { Controls, Result } from '../../ui/play/presentation';
import { scoreStat, startAgainAction, timeStat } from '../../ui/play/result-parts';
import { shareDaySheet } from './day-words';
import { MEDAL_LOOKS } from './medal-looks';
import { MEDALS, hasTrophy, isFirstClear, medalOf } from './medals';
import { currentStreak, markOf, streakOf } from './streak';
import { forgivenessNews } from './streak-words';
import { medalFor } from '../../games/link/play/day';
import type { Stat } from '../../ui/kit/parts/stat-list';
import { addDays } from '../../core/dates';

export const isTodayOpen = ({ records }: GameStore): boolean =>
  markOf(records, localDate()) === 'open';

const isAtTodaysAddress = (): boolean => currentAddress() === gameAddress('daily');

export function calendarAction(): Action {
  return { label: msg('Calendar'), icon: calendarIcon, run: () => leaveFor('#/calendar') };
}

export function startTodayAction(controls: Controls): Action {
  const run = (): void =>
    isAtTodaysAddress() ? controls.startAgain() : leaveFor(gameAddress('daily'));
  return { label: msg('Start today’s board'), icon: playIcon, run };
}

/** The day's medal, and what the next would have taken. */
function medalInWords({ id, match }: EndedLink, date: string, records: Records): string {
  const { position, elapsed } = match;
  const medal = medalOf(records, date) ?? 'bronze';
  if (!isFirstClear(records, date, id, elapsed) || medal !== MEDALS[medalFor(position) - 1])
    return msg('The first clear decided this day’s medal.');
  const par = formatTimeTaken(parMsIn(position));
  const words = {
    bronze: msg('Bronze medal. Silver needs a clear without help.'),
    silver: msg(str`Silver medal. Gold needs a time under ${par}.`),
    gold: msg('Gold medal!'),
  };
  return paragraph(words[medal], msg('This day’s medal is final.'));
}

export const streakStat = (records: Records): Stat => ({
  label: msg('Streak'),
  value: formatNumber(streakOf(records)),
});

export function clearedResult(
  ended: EndedLink,
  date: string,
  controls: Controls,
  store: GameStore,
): Partial<Result> {
  const { records } = store;
  const { match, tallyBefore } = ended;
  const { state, elapsed } = match;
  // The medal is that of the first clear, so the figures beside it must be too.
  const figures = records.days[date] ?? { ...state, timeMs: elapsed };
  const isFullMonth = hasTrophy(records, date.slice(0, 7));
  const render = (close: () => void): unknown => shareDaySheet(date, figures, records, close);
  const share = { label: msg('Share'), icon: shareIcon, run: () => controls.show({ render }) };
  const isOpen = isTodayOpen(store);
  // A friend's link from further east may have brought tomorrow's already.
  const isTomorrowOpen = markOf(records, addDays(localDate(), 1)) === 'open';
  const streak = currentStreak(records);
  const forgiveness = streak.forgiven.at(-1) === addDays(date, -1) && forgivenessNews(streak, date);
  const medal = MEDAL_LOOKS[medalOf(records, date) ?? 'bronze'];
  const next = isOpen
    ? msg('Today’s board is waiting.')
    : isTomorrowOpen && msg('A new board comes tomorrow.');
  return {
    emblem: medal.url,
    isGrand: isFullMonth,
    lead: paragraph(
      medalInWords(ended, date, records),
      isFullMonth && msg('This month is complete, and its trophy is yours.'),
      markOf(records, date) === 'late'
        ? msg('Past days do not count for the streak.')
        : forgiveness || next,
    ),
    stats: [timeStat(elapsed), scoreStat(state.score, tallyBefore?.bestScore), streakStat(records)],
    gains: {
      lead: paragraph(forgiveness, medal.name()),
      stats: [streakStat(records)],
    },
    primary: isOpen ? startTodayAction(controls) : share,
    actions: isOpen ? [share, calendarAction()] : [calendarAction()],
  };
}

/** Today's address leads on to today. Another day is started again at its own, from the calendar. */
export function lostResult(date: string, controls: Controls, store: GameStore): Partial<Result> {
  if (date === localDate() || !isAtTodaysAddress())
    return { primary: startAgainAction(controls, date) };
  return isTodayOpen(store)
    ? { primary: startTodayAction(controls) }
    : { primary: calendarAction(), actions: [] };
}
