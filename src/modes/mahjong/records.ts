import { msg } from '@lit/localize';
import { optionName } from '../../ui/kit/words/option-names';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { linesByCategory } from '../../ui/pages/records/mode-records';

function nameOf(options: string[]): string {
  const own = new Map([
    ['gravity', msg('Gravity')],
    ['helped', msg('With help')],
  ]);
  return options.map((option) => own.get(option) ?? optionName(option)).join(' · ');
}

export const records: ModeRecords = { lines: (all) => linesByCategory(all, 'mahjong', nameOf) };
