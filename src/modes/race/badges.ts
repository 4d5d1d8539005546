import { msg } from '@lit/localize';
import gemUrl from 'drawing:gem-stone';
import pawsUrl from 'drawing:paw-prints';
import flagUrl from 'emoji:chequered-flag';
import { tallyOf } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';
import { LEAGUE_IDS, MOST_RIVALS, categoryOf } from './rules/leagues';
import { ratedCategory } from './rules/rating';

const FULL_FIELDS = [
  ...LEAGUE_IDS.map((league) => categoryOf(league, MOST_RIVALS)),
  ratedCategory(MOST_RIVALS, MOST_RIVALS),
];

export const badges: readonly Badge[] = [
  {
    id: 'race',
    emblem: flagUrl,
    name: () => msg('First home'),
    task: () => msg('Win a race.'),
    progress: (records) => [tallyOf(records, 'race').won, 1],
  },
  {
    id: 'full-field',
    emblem: pawsUrl,
    name: () => msg('Full field'),
    task: () => msg('Win a race against five rivals.'),
    progress: (records) => [
      FULL_FIELDS.filter((category) => tallyOf(records, category).won).length,
      1,
    ],
  },
  {
    id: 'fastest',
    emblem: gemUrl,
    name: () => msg('Fastest of all'),
    task: () => msg('Win a race in the Diamond league.'),
    progress: (records) => [tallyOf(records, 'race/diamond').won, 1],
  },
];
