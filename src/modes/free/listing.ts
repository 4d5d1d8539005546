import { msg } from '@lit/localize';
import emblem from 'emoji:teacup-without-handle';
import type { ModeListing } from '../../ui/pages/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Free play'),
  card: { group: 'more', hue: 160, blurb: () => msg('Your rules') },
  badges: () => import('./badges'),
  help: () => import('./help'),
};
