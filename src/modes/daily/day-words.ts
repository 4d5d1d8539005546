import { msg, str } from '@lit/localize';
import type { DayStart } from '../../games/link/play/day';
import type { DayResult, Records } from '../../store/formats/records';
import { localDate } from '../../store/today';
import {
  formatDate,
  formatNumber,
  formatShortDate,
  formatTimeTaken,
  paragraph,
} from '../../ui/kit/words/format';
import { urlOf } from '../../ui/kit/device/sharing';
import { shareSheet } from '../../ui/kit/parts/share-box';
import { clockRunsOnInWords } from '../../ui/play/progress-words';
import { MEDAL_LOOKS } from './medal-looks';
import { medalOf } from './medals';
import { markOf, streakOf } from './streak';

export type DayFigures = Pick<DayResult, 'timeMs' | 'score' | 'helped'>;

/** In letters. Beside a score, `30 de dez.` would take a second line. */
const LONGEST_DATE = 7;

export function dayHeading(date: string): string {
  const short = formatShortDate(date);
  const day =
    short.length > LONGEST_DATE ? formatDate(date, { month: 'numeric', day: 'numeric' }) : short;
  return `${msg('Daily')} · ${day}`;
}

/** Offers a text that says how a day went, and nothing of its board. */
export function shareDaySheet(
  date: string,
  { timeMs, score, helped }: DayFigures,
  records: Records,
  dismiss: () => void,
): unknown {
  const { sign, name } = MEDAL_LOOKS[medalOf(records, date) ?? 'bronze'];
  const figures = [
    `⏱ ${formatTimeTaken(timeMs)}`,
    `⭐ ${formatNumber(score)}`,
    `🔥 ${streakOf(records)}`,
    helped ? msg('With help.') : msg('No help.'),
  ];
  const lines = [msg(str`Lianliankan Daily ${date}`), `${sign} ${name()}`, figures.join('  ')];
  const text = lines.join('\n');
  return shareSheet({
    title: msg('Share your day'),
    label: msg('Your result'),
    text,
    url: urlOf('#/daily'),
    dismiss,
  });
}

/** For an earlier day's board that was begun on that day, which a new start would not be. */
export function streakWarning({ date, onTime }: DayStart, records: Records): string | undefined {
  const isAtStake = onTime && date < localDate() && markOf(records, date) !== 'on-time';
  return isAtStake ? msg('Only finishing it keeps that day in your streak.') : undefined;
}

export function clockWarning(date: string, records: Records): string | undefined {
  const isOpen = markOf(records, date) === 'open';
  return isOpen ? clockRunsOnInWords() : undefined;
}

export function restartWarning(date: string, records: Records): string | undefined {
  const clock = clockWarning(date, records);
  return clock && paragraph(msg('Your progress here will be lost.'), clock);
}

export function giveUpWarning(day: DayStart, records: Records): string {
  return paragraph(streakWarning(day, records), clockWarning(day.date, records));
}
