import { msg } from '@lit/localize';
import { optionName } from '../../ui/kit/option-names';
import type { ModeRecords } from '../../ui/mode-listing';
import { linesByCategory } from '../../ui/pages/mode-records';

export const records: ModeRecords = {
  lines: (all) =>
    linesByCategory(all, 'arcade', ([size = '']) =>
      size === 'big' ? msg('Big') : optionName(size),
    ),
};
