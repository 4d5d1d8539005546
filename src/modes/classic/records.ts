import { msg, str } from '@lit/localize';
import { optionName } from '../../ui/kit/words/option-names';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { linesByCategory } from '../../ui/pages/records/mode-records';

export const records: ModeRecords = {
  lines: (all) =>
    linesByCategory(all, 'classic', ([timer = '']) => msg(str`Timer: ${optionName(timer)}`)),
};
