import { msg } from '@lit/localize';
import stopwatchUrl from 'drawing:stopwatch';
import tileUrl from 'emoji:mahjong-red-dragon';
import type { Records } from '../../store/formats/records';
import { talliesIn } from '../../store/totals';
import type { Badge } from '../../ui/album/badge';

const QUICK_MS = 6 * 60_000;

/** The best time for each choice of options with the whole set. */
const unaidedTimes = (records: Records): number[] =>
  talliesIn(records, 'mahjong/9x16').flatMap(({ options, bestTimeMs }) =>
    options.includes('helped') ? [] : (bestTimeMs ?? []),
  );

export const badges: readonly Badge[] = [
  {
    id: 'unaided',
    emblem: tileUrl,
    name: () => msg('Unaided'),
    task: () => msg('Clear all 144 mahjong tiles without help.'),
    progress: (records) => [unaidedTimes(records).length, 1],
  },
  {
    id: 'swift',
    emblem: stopwatchUrl,
    name: () => msg('Quick hands'),
    task: () => msg('Clear all 144 mahjong tiles without help, in under six minutes.'),
    progress: (records) => [unaidedTimes(records).filter((ms) => ms < QUICK_MS).length, 1],
  },
];
