import { msg, str } from '@lit/localize';
import starUrl from 'emoji:star';
import { tallyOf } from '../../store/records';
import { formatNumber } from '../../ui/base/format';
import type { ModeRecords } from '../../ui/mode-listing';
import { levelsCleared, totalStars } from './progress';
import { LEVEL_COUNT } from './rules/chapters';

export const records: ModeRecords = {
  /** The levels share one line, on which a fastest time would mean nothing. */
  lines(all) {
    const name = msg(str`${levelsCleared(all)} of ${LEVEL_COUNT} levels`);
    return [{ ...tallyOf(all, 'journey'), name, bestTimeMs: undefined }];
  },
  headline: (all) => ({
    emblem: starUrl,
    label: msg('Stars'),
    value: formatNumber(totalStars(all)),
  }),
  backupStat: (all) => ({ label: msg('Journey levels'), value: String(levelsCleared(all)) }),
};
