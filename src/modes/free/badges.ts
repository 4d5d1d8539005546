import { msg } from '@lit/localize';
import teaUrl from 'emoji:teacup-without-handle';
import { talliesIn } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';

export const badges: readonly Badge[] = [
  {
    id: 'sizes',
    emblem: teaUrl,
    name: () => msg('Made to measure'),
    task: () => msg('Clear rectangles of four sizes in Free play.'),
    progress: (records) => [
      talliesIn(records, 'free').filter(
        ({ won, options }) => won > 0 && !options.includes('shapes'),
      ).length,
      4,
    ],
  },
];
