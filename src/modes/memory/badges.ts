import { msg } from '@lit/localize';
import brainUrl from 'emoji:brain';
import cardsUrl from 'emoji:flower-playing-cards';
import { tallyOf } from '../../store/totals';
import { type Badge, featOf } from '../../ui/album/badge';

export const badges: readonly Badge[] = [
  {
    id: 'full-deck',
    emblem: cardsUrl,
    name: () => msg('Full deck'),
    task: () => msg('Win Memory with 30 cards.'),
    progress: (records) => [tallyOf(records, 'memory/5x6').won, 1],
  },
  {
    id: 'flawless',
    emblem: brainUrl,
    name: () => msg('Total recall'),
    task: () => msg('Win Memory with 20 cards or more, and no mistake.'),
    progress: featOf('memory/flawless', 20),
  },
];
