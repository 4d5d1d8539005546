import { msg, str } from '@lit/localize';
import calendarIcon from 'icon:calendar-days';
import shareIcon from 'icon:share-2';
import { addDays } from '../../core/dates';
import { type DailySetup, daily } from './rules';
import { dayResult, streakOf } from './streak';
import { localDate } from '../../store/today';
import { formatDate, formatNumber, formatTimeTaken } from '../../ui/base/format';
import { leaveFor } from '../../ui/base/navigation';
import { linkTo } from '../../ui/base/sharing';
import { store } from '../../ui/base/store';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import type { LinkSession } from '../../ui/link/link-tools';
import { shareSheet } from '../../ui/parts/share-box';
import type { Action } from '../../ui/parts/sheet';
import { scoreStat, startAgainAction, timeStat } from '../../ui/play/result-parts';

function calendarAction(): Action {
  return { label: msg('Calendar'), icon: calendarIcon, run: () => leaveFor('#/calendar') };
}

const streak = (): number => streakOf(store.records, localDate());
const isOpen = (date: string): boolean => dayResult(store.records, date) === 'open';

function nextBoardText(): string {
  return isOpen(localDate())
    ? msg('Today’s board is waiting.')
    : msg('A new board comes tomorrow.');
}

/** Says how it went, and nothing of the board. */
function resultText({ setup, state, position }: LinkSession<DailySetup>): string {
  const figures = [
    `⏱ ${formatTimeTaken(position.run.elapsed)}`,
    `⭐ ${formatNumber(state.score)}`,
    `🔥 ${streak()}`,
  ];
  const help = state.helped ? msg('With help.') : msg('No help.');
  return [
    msg(str`Lianliankan Daily ${setup.date}`),
    `${figures.join('  ')}  ${help}`,
    linkTo('#/daily'),
  ].join('\n');
}

export const dailyPresentation = relaxedPresentation(daily, {
  door: calendarAction,

  // A day's board that was only looked at must not stand in the way of today's.
  isStale({ run: { setup }, state }) {
    const today = localDate();
    const isOver = !isOpen(setup.date) || setup.date < addDays(today, -1);
    return setup.onTime && !state.hasPaired && setup.date !== today && isOver;
  },

  trim: ({ setup }) => ({
    heading: `${msg('Daily')} · ${formatDate(setup.date, { month: 'short', day: 'numeric' })}`,
  }),

  result(session, controls) {
    const { setup, state, position } = session;
    if (position.status !== 'won') return { primary: startAgainAction(controls, setup.date) };
    const render = (dismiss: () => void): unknown =>
      shareSheet({
        title: msg('Share your day'),
        label: msg('Your result'),
        text: resultText(session),
        dismiss,
      });
    return {
      lead: setup.onTime ? nextBoardText() : msg('Past days do not count for the streak.'),
      stats: [
        timeStat(position.run.elapsed),
        scoreStat(state.score, session.tallyBefore?.bestScore),
        { label: msg('Streak'), value: String(streak()) },
      ],
      primary: { label: msg('Share'), icon: shareIcon, run: () => controls.show({ render }) },
    };
  },
});
