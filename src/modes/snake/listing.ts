import { msg } from '@lit/localize';
import emblem from 'emoji:snake';
import type { ModeListing } from '../../ui/pages/mode-listing';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Snake'),
  card: {
    group: 'more',
    hue: 85,
    blurb: ({ records }) => bestScoreBlurb(records, 'snake') ?? msg('Eat and grow'),
    address: () => '#/setup/snake',
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
