import { msg } from '@lit/localize';
import emblem from 'emoji:high-voltage';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';
import type { ModeListing } from '../../ui/pages/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Arcade'),
  card: {
    group: 'large',
    hue: 40,
    blurb: ({ records }) => bestScoreBlurb(records, 'arcade') ?? msg('Endless levels'),
    address: () => '#/setup/arcade',
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
