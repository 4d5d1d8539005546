import { msg } from '@lit/localize';
import ghostUrl from 'emoji:ghost';
import { type Badge, featOf } from '../../ui/album/badge';

export const badges: readonly Badge[] = [
  {
    id: 'ghost',
    emblem: ghostUrl,
    name: () => msg('Ghost hunter'),
    task: () => msg('Beat the ghost in a challenge.'),
    progress: featOf('challenge/faster'),
  },
];
