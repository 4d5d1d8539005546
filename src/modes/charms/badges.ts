import { msg } from '@lit/localize';
import amuletUrl from 'drawing:nazar-amulet';
import ringUrl from 'drawing:ring';
import scrollUrl from 'drawing:scroll';
import starUrl from 'drawing:shooting-star';
import { type Badge, featOf } from '../../ui/album/badge';
import { charmsThatWon, ranksWon } from './progress';
import { FEATS } from './rules/feats';

export const badges: readonly Badge[] = [
  {
    id: 'charmed',
    emblem: amuletUrl,
    name: () => msg('Charmed'),
    task: () => msg('Clear all twelve boards of a run of Charms.'),
    progress: featOf(FEATS.boards, 12),
  },
  {
    id: 'huge-link',
    emblem: starUrl,
    name: () => msg('Huge link'),
    task: () => msg('Score 2,000 with one link in Charms.'),
    progress: featOf(FEATS.link, 2000),
  },
  {
    id: 'many-charms',
    emblem: ringUrl,
    name: () => msg('Many ways'),
    task: () => msg('Win runs with 20 different charms in the hand.'),
    progress: (records) => [charmsThatWon(records), 20],
  },
  {
    id: 'top-rank',
    emblem: scrollUrl,
    name: () => msg('Top rank'),
    task: () => msg('Win all six ranks of Charms.'),
    progress: (records) => [ranksWon(records), 6],
  },
];
