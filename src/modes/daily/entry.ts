import { msg, str } from '@lit/localize';
import emblem from 'emoji:sun';
import { html } from 'lit';
import { addDays } from '../../core/dates';
import { range } from '../../core/lists';
import { localDate } from '../../store/today';
import type { ModeEntry } from '../../ui/mode-entry';
import { markOf, streakOf } from './streak';

export const entry: ModeEntry = {
  id: 'daily',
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
  routes: [
    {
      pattern: /^calendar(?:\/(\d{4}-\d\d-\d\d))?$/,
      load: () => import('./calendar-screen'),
      render: (date) => html`<calendar-screen date=${date}></calendar-screen>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).dailyPresentation(services),
  help: () => import('./help'),
  records: () => import('./records'),
};
