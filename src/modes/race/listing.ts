import { msg } from '@lit/localize';
import emblem from 'emoji:chequered-flag';
import { tallyOf } from '../../store/totals';
import type { ModeListing } from '../../ui/pages/mode-listing';
import { leagueTitle } from './league-names';
import { leagueReached } from './progress';

export const listing: ModeListing = {
  emblem,
  name: () => msg('Race'),
  card: {
    group: 'large',
    hue: 215,
    blurb: ({ records }) =>
      tallyOf(records, 'race').played > 0
        ? leagueTitle(leagueReached(records))
        : msg('Vs computers'),
  },
  badges: () => import('./badges'),
  help: () => import('./help'),
  records: () => import('./records'),
};
