import { msg } from '@lit/localize';
import batUrl from 'emoji:ping-pong';
import { tallyOf } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';

export const badges: readonly Badge[] = [
  {
    id: 'duel',
    emblem: batUrl,
    name: () => msg('Face to face'),
    task: () => msg('Play a Duel to its end.'),
    progress: (records) => [tallyOf(records, 'duel').won, 1],
  },
];
