import { msg } from '@lit/localize';
import cometUrl from 'drawing:comet';
import voltageUrl from 'emoji:high-voltage';
import { type Badge, featOf } from '../../ui/album/badge';

export const badges: readonly Badge[] = [
  {
    id: 'combo',
    emblem: voltageUrl,
    name: () => msg('Combo 20'),
    task: () => msg('Link 20 pairs in one combo, in any game that counts combos.'),
    progress: featOf('combo', 20),
  },
  {
    id: 'arcade',
    emblem: cometUrl,
    name: () => msg('Long run'),
    task: () => msg('Clear ten levels in one run of Arcade.'),
    progress: featOf('arcade/levels', 10),
  },
];
