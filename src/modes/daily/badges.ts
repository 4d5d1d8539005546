import { msg } from '@lit/localize';
import calendarUrl from 'drawing:spiral-calendar';
import goldUrl from 'emoji:1st-place-medal';
import fireUrl from 'emoji:fire';
import type { Records } from '../../store/formats/records';
import type { Badge } from '../../ui/album/badge';
import { MEDALS } from './medals';
import { clearedIn, markedMonths } from './months';
import { longestStreak } from './streak';

const USUAL_MONTH = 30;

/** The cleared days of the month that lacks the fewest, and all its days. */
function fullestMonth(records: Records): [number, number] {
  const months = markedMonths(records).map((month): [number, number] => [
    clearedIn(month),
    month.length,
  ]);
  const lacking = ([cleared, days]: [number, number]): number => days - cleared;
  return months.sort((a, b) => lacking(a) - lacking(b))[0] ?? [0, USUAL_MONTH];
}

export const badges: readonly Badge[] = [
  {
    id: 'daily-gold',
    emblem: goldUrl,
    name: () => msg('Golden day'),
    task: () => msg('Earn a gold medal in the Daily.'),
    progress: (records) => [
      Number(Object.values(records.days).some(({ medal }) => medal === MEDALS.length)),
      1,
    ],
  },
  {
    id: 'seven-days',
    emblem: fireUrl,
    name: () => msg('Seven days'),
    task: () => msg('Reach a seven-day streak in the Daily.'),
    progress: (records) => [longestStreak(records), 7],
  },
  {
    id: 'full-month',
    emblem: calendarUrl,
    name: () => msg('Full month'),
    task: () => msg('Clear every Daily of one month, on the day or later.'),
    progress: fullestMonth,
  },
];
