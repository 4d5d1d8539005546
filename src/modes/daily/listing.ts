import { msg, str } from '@lit/localize';
import emblem from 'emoji:sun';
import { addDays } from '../../core/dates';
import { range } from '../../core/lists';
import type { Records } from '../../store/formats/records';
import { localDate } from '../../store/today';
import { plural } from '../../ui/kit/words/word-forms';
import type { ModeListing } from '../../ui/pages/mode-listing';
import { characterName } from './character-names';
import { MEDAL_LOOKS } from './medal-looks';
import { medalOf } from './medals';
import { markOf, streakOf } from './streak';

function streakInWords(records: Records): string {
  const streak = streakOf(records);
  return streak ? plural(streak, msg(str`${streak}-{day} streak`)) : '';
}

function doneInWords(records: Records): string | undefined {
  const medal = medalOf(records, localDate());
  return medal && msg(str`Done today: ${MEDAL_LOOKS[medal].name()}`);
}

export const listing: ModeListing = {
  emblem,
  name: () => msg('Daily'),
  card: {
    group: 'row',
    hue: 45,
    blurb: ({ records }) =>
      doneInWords(records) ?? characterName(localDate()) ?? msg('Today’s board'),
    week: ({ records }) => ({
      caption: streakInWords(records),
      medals: range(7).map((index) => medalOf(records, addDays(localDate(), index - 6))),
    }),
    address: ({ records }) => (markOf(records, localDate()) === 'open' ? undefined : '#/calendar'),
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
