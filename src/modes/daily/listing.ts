import { msg, str } from '@lit/localize';
import emblem from 'emoji:sun';
import { addDays } from '../../core/dates';
import { range } from '../../core/lists';
import { localDate } from '../../store/today';
import type { ModeListing } from '../../ui/mode-listing';
import { characterName } from './character-names';
import { medalOf } from './medals';
import { markOf, streakOf } from './streak';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Daily'),
  card: {
    group: 'today',
    hue: 45,
    blurb: () => characterName(localDate()) ?? msg('Today’s board'),
    week({ records }) {
      const streak = streakOf(records);
      return {
        caption: streak ? msg(str`${streak}-day streak`) : '',
        medals: range(7).map((index) => medalOf(records, addDays(localDate(), index - 6))),
      };
    },
    address: ({ records }) => (markOf(records, localDate()) === 'open' ? undefined : '#/calendar'),
  },
  help: () => import('./help'),
  records: () => import('./records'),
};
