import { msg } from '@lit/localize';
import emblem from 'emoji:ping-pong';
import type { ModeListing } from '../../ui/pages/mode-listing';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Duel'),
  card: { group: 'more', hue: 30, blurb: () => msg('Two players') },
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
