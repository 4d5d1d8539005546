import { msg, str } from '@lit/localize';
import { optionName } from '../../ui/kit/option-names';
import type { ModeRecords } from '../../ui/mode-listing';
import { linesByCategory } from '../../ui/pages/mode-records';

export const records: ModeRecords = {
  lines: (all) =>
    linesByCategory(all, 'classic', ([timer = '']) => msg(str`Timer: ${optionName(timer)}`)),
};
