import { msg, str } from '@lit/localize';
import emblem from 'emoji:flower-playing-cards';
import { tallyOf } from '../../store/totals';
import { formatTimeTaken } from '../../ui/kit/words/format';
import type { ModeListing } from '../../ui/pages/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Memory'),
  card: {
    group: 'more',
    hue: 330,
    blurb({ records }) {
      const best = tallyOf(records, 'memory').bestTimeMs;
      return best === undefined ? msg('Find the pairs') : msg(str`Best ${formatTimeTaken(best)}`);
    },
    address: () => '#/setup/memory',
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
};
