import { msg } from '@lit/localize';
import emblem from 'emoji:red-apple';
import type { ModeListing } from '../../ui/pages/mode-listing';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Classic'),
  card: {
    group: 'large',
    hue: 2,
    blurb: ({ records, settings }) =>
      bestScoreBlurb(records, `classic/${settings.timer}`) ?? msg('Seven levels'),
  },
  invitation: () => ({ words: msg('Classic · seven levels') }),
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
