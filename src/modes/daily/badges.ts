import { msg } from '@lit/localize';
import calendarUrl from 'drawing:spiral-calendar';
import goldUrl from 'emoji:1st-place-medal';
import fireUrl from 'emoji:fire';
import type { Records } from '../../store/formats/records';
import { hasDayMark } from '../../store/day-marks';
import type { Badge } from '../../ui/album/badge';
import { medalOf } from './medals';
import { datesOfMonth } from './months';
import { longestStreak } from './streak';

const USUAL_MONTH = 30;

/** The cleared days of the month that lacks the fewest, and all its days. */
function fullestMonth(records: Records): [number, number] {
  const months = Object.keys(records.months)
    .map(datesOfMonth)
    .filter((dates) => dates.length > 0)
    .map((dates): [number, number] => [
      dates.filter((date) => hasDayMark(records, date, 'cleared')).length,
      dates.length,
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
      Number(Object.keys(records.days).some((date) => medalOf(records, date) === 'gold')),
      1,
    ],
  },
  {
    id: 'seven-days',
    emblem: fireUrl,
    name: () => msg('Seven days'),
    task: () => msg('Clear the Daily on seven days in a row.'),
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
