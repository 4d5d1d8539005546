import { msg } from '@lit/localize';
import lotusUrl from 'drawing:lotus';
import teapotUrl from 'drawing:teapot';
import type { Badge } from '../../ui/album/badge';
import { picturesUncovered } from './progress';

export const badges: readonly Badge[] = [
  {
    id: 'tea-break',
    emblem: teapotUrl,
    name: () => msg('Tea break'),
    task: () => msg('Uncover three pictures in Relax.'),
    progress: (records) => [picturesUncovered(records), 3],
  },
  {
    id: 'still-waters',
    emblem: lotusUrl,
    name: () => msg('Still waters'),
    task: () => msg('Uncover fifty pictures in Relax.'),
    progress: (records) => [picturesUncovered(records), 50],
  },
];
