import { msg, str } from '@lit/localize';
import emblem from 'emoji:mahjong-red-dragon';
import { formatTimeTaken } from '../../ui/kit/words/format';
import type { ModeListing } from '../../ui/pages/mode-listing';
import { categoryOf, mahjongOptionsIn } from './rules/options';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Mahjong'),
  card: {
    group: 'large',
    hue: 150,
    blurb({ records, settings }) {
      const category = categoryOf(mahjongOptionsIn(settings.options.mahjong), false);
      const best = records.tallies[category]?.bestTimeMs;
      return best === undefined ? msg('144 tiles') : msg(str`Best ${formatTimeTaken(best)}`);
    },
    address: () => '#/setup/mahjong',
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
