import { msg, str } from '@lit/localize';
import emblem from 'emoji:sun';
import { html } from 'lit';
import { addDays } from '../../core/dates';
import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import { localDate } from '../../store/today';
import { plural } from '../../ui/kit/words/word-forms';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { characterName } from './character-names';
import { MEDAL_LOOKS } from './medal-looks';
import { medalOf, medalStars } from './medals';
import { markOf, streakOf } from './streak';

function streakInWords(records: Records): string {
  const streak = streakOf(records);
  return streak ? plural(streak, msg(str`${streak}-{day} streak`)) : '';
}

function doneInWords(records: Records): string | undefined {
  const medal = medalOf(records, localDate());
  return medal && msg(str`Done today: ${MEDAL_LOOKS[medal].name()}`);
}

export const entry: ModeEntry = {
  id: 'daily',
  emblem,
  name: () => msg('Daily'),
  shelf: 'top',
  card: {
    blurb: ({ records }) =>
      doneInWords(records) ?? characterName(localDate()) ?? msg('Today’s board'),
    week: ({ records }) => ({
      caption: streakInWords(records),
      medals: range(7).map((index) => medalOf(records, addDays(localDate(), index - 6))),
    }),
    address: ({ records }) => (markOf(records, localDate()) === 'open' ? undefined : '#/calendar'),
  },
  stars: {
    count: medalStars,
    rule: () => msg('1 for each bronze medal, 2 for silver, 3 for gold'),
    address: '#/calendar',
  },
  badges,
  routes: [
    {
      pattern: /^calendar(?:\/(\d{4}-\d\d-\d\d))?$/,
      load: () => import('./presentation'),
      render: (date) => html`<calendar-screen date=${date}></calendar-screen>`,
    },
  ],
  dayBoards: async (app) => (await import('./presentation')).dayBoards(app),
  presentation: async (app) => (await import('./presentation')).dailyPresentation(app),
};
