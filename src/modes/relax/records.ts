import { msg } from '@lit/localize';
import { formatNumber } from '../../ui/kit/words/format';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { picturesUncovered } from './progress';

/** It has no bests and no chart, because nothing in it is judged. */
export const records: ModeRecords = {
  lines: () => [],
  stats: (all) => [
    { label: msg('Pictures uncovered'), value: formatNumber(picturesUncovered(all)) },
  ],
};
