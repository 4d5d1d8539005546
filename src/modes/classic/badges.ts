import { msg } from '@lit/localize';
import crownUrl from 'drawing:crown';
import shieldUrl from 'drawing:shield';
import { tallyOf } from '../../store/totals';
import { type Badge, featOf } from '../../ui/album/badge';
import { CLASSIC_LEVELS } from './rules/levels';

export const badges: readonly Badge[] = [
  {
    id: 'champion',
    emblem: crownUrl,
    name: () => msg('Champion'),
    task: () => msg('Clear all seven levels of Classic.'),
    progress: (records) => [
      tallyOf(records, 'classic').won > 0 ? CLASSIC_LEVELS : (records.feats['classic/levels'] ?? 0),
      CLASSIC_LEVELS,
    ],
  },
  {
    id: 'unhurt',
    emblem: shieldUrl,
    name: () => msg('Not a scratch'),
    task: () => msg('Clear all seven levels of Classic without losing a life.'),
    progress: featOf('classic/unhurt', CLASSIC_LEVELS),
  },
];
