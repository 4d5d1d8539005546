import { msg } from '@lit/localize';
import handsUrl from 'drawing:handshake';
import popperUrl from 'drawing:confetti-ball';
import { tallyOf } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';

export const badges: readonly Badge[] = [
  {
    id: 'room-race',
    emblem: popperUrl,
    name: () => msg('Party piece'),
    task: () => msg('Win a race in a room.'),
    progress: (records) => [tallyOf(records, 'room/race').won, 1],
  },
  {
    id: 'room-team',
    emblem: handsUrl,
    name: () => msg('Many hands'),
    task: () => msg('Clear five team boards in a room.'),
    progress: (records) => [tallyOf(records, 'room/team').won, 5],
  },
];
