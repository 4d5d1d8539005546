import { msg } from '@lit/localize';
import ladderUrl from 'drawing:ladder';
import pieceUrl from 'emoji:puzzle-piece';
import { tallyOf, totalsOfSeries } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';
import { LADDER_CATEGORY, RUNG_COUNT } from './rules/rungs';

export const badges: readonly Badge[] = [
  {
    id: 'hard-puzzle',
    emblem: pieceUrl,
    name: () => msg('Hard nut'),
    task: () => msg('Solve a hard puzzle.'),
    progress: (records) => [tallyOf(records, 'puzzle/hard').won, 1],
  },
  {
    id: 'ladder',
    emblem: ladderUrl,
    name: () => msg('High climber'),
    task: () => msg('Solve puzzle 50 of the ladder, or a higher one.'),
    progress: (records) => [totalsOfSeries(records, LADDER_CATEGORY, RUNG_COUNT).furthest, 50],
  },
];
