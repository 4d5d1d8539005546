import { msg, str } from '@lit/localize';
import emblem from 'emoji:puzzle-piece';
import { plural } from '../../ui/kit/words/word-forms';
import type { ModeListing } from '../../ui/pages/mode-listing';
import { gradedSolved, nextRung, rungsSolved } from './progress';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Puzzle'),
  card: {
    group: 'more',
    hue: 100,
    blurb({ records }) {
      const rung = nextRung(records);
      if (rungsSolved(records) > 0) return msg(str`Ladder: puzzle ${rung}`);
      const won = gradedSolved(records);
      return won ? plural(won, msg(str`${won} {solved}`)) : msg('Order matters');
    },
    address: () => '#/setup/puzzle',
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
};
