import { msg } from '@lit/localize';
import { optionName } from '../../ui/kit/words/option-names';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { linesByCategory } from '../../ui/pages/records/mode-records';

export const records: ModeRecords = {
  lines: (all) =>
    linesByCategory(all, 'arcade', ([size = '']) =>
      size === 'big' ? msg('Big') : optionName(size),
    ),
};
