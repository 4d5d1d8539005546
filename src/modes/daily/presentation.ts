import { msg, str } from '@lit/localize';
import calendarIcon from 'icon:calendar-days';
import shareIcon from 'icon:share-2';
import { addDays } from '../../core/dates';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/base/context';
import { formatDate, formatNumber, formatTimeTaken } from '../../ui/base/format';
import { leaveFor } from '../../ui/base/navigation';
import { linkTo } from '../../ui/base/sharing';
import type { Action } from '../../ui/kit/action';
import { shareSheet } from '../../ui/kit/share-box';
import type { LinkPresentation } from '../../ui/link/link-presentation';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import { scoreStat, startAgainAction, timeStat } from '../../ui/play/result-parts';
import { type DailySetup, daily } from './rules';
import { dayResult, streakOf } from './streak';

function calendarAction(): Action {
  return { label: msg('Calendar'), icon: calendarIcon, run: () => leaveFor('#/calendar') };
}

/** Says how it went, and nothing of the board. */
function resultText({ setup, state, elapsed }: LinkMatch<DailySetup>, streak: number): string {
  const figures = [
    `⏱ ${formatTimeTaken(elapsed)}`,
    `⭐ ${formatNumber(state.score)}`,
    `🔥 ${streak}`,
  ];
  const help = state.helped ? msg('With help.') : msg('No help.');
  return [
    msg(str`Lianliankan Daily ${setup.date}`),
    `${figures.join('  ')}  ${help}`,
    linkTo('#/daily'),
  ].join('\n');
}

export function dailyPresentation({ store }: Services): LinkPresentation<DailySetup> {
  const streak = (): number => streakOf(store.records, localDate());
  const isOpen = (date: string): boolean => dayResult(store.records, date) === 'open';
  const nextBoardText = (): string =>
    isOpen(localDate()) ? msg('Today’s board is waiting.') : msg('A new board comes tomorrow.');

  return relaxedPresentation(daily, {
    ownScreenAction: calendarAction,
    heading: ({ date }) =>
      `${msg('Daily')} · ${formatDate(date, { month: 'short', day: 'numeric' })}`,

    // A day's board that was only looked at must not stand in the way of today's.
    isStale({ run: { setup }, state }) {
      const today = localDate();
      const isOver = !isOpen(setup.date) || setup.date < addDays(today, -1);
      return setup.onTime && !state.hasPaired && setup.date !== today && isOver;
    },

    result({ match, tallyBefore }, controls) {
      const { setup, state, position, elapsed } = match;
      if (position.status !== 'won') return { primary: startAgainAction(controls, setup.date) };
      const render = (dismiss: () => void): unknown =>
        shareSheet({
          title: msg('Share your day'),
          label: msg('Your result'),
          text: resultText(match, streak()),
          dismiss,
        });
      return {
        lead: setup.onTime ? nextBoardText() : msg('Past days do not count for the streak.'),
        stats: [
          timeStat(elapsed),
          scoreStat(state.score, tallyBefore?.bestScore),
          { label: msg('Streak'), value: String(streak()) },
        ],
        primary: { label: msg('Share'), icon: shareIcon, run: () => controls.show({ render }) },
      };
    },
  });
}
