import { msg, str } from '@lit/localize';
import emblem from 'emoji:puzzle-piece';
import { tallyOf } from '../../store/records';
import type { ModeListing } from '../../ui/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Puzzle'),
  card: {
    group: 'more',
    hue: 100,
    blurb({ records }) {
      const { won } = tallyOf(records, 'puzzle');
      return won ? msg(str`${won} solved`) : msg('Order matters');
    },
    address: () => '#/setup/puzzle',
  },
  help: () => import('./help'),
};
