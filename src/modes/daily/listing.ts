import { msg, str } from '@lit/localize';
import emblem from 'emoji:sun';
import { addDays } from '../../core/dates';
import { range } from '../../core/lists';
import { localDate } from '../../store/today';
import type { ModeListing } from '../../ui/mode-listing';
import { markOf, streakOf } from './streak';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Daily'),
  card: {
    group: 'today',
    hue: 45,
    blurb({ records }) {
      const streak = streakOf(records);
      return streak ? msg(str`${streak}-day streak`) : msg('Today’s board');
    },
    days: ({ records }) =>
      range(7).map((index) => markOf(records, addDays(localDate(), index - 6)) !== 'open'),
    address: ({ records }) => (markOf(records, localDate()) === 'open' ? undefined : '#/calendar'),
  },
  help: () => import('./help'),
  records: () => import('./records'),
};
