import type { ModeRecords } from '../../ui/pages/mode-guide';
import { linesByCategory } from '../../ui/pages/records/mode-records';
import { snakeOptionName } from './option-names';

/** These stand for "no such option", and are not worth a word. */
const UNSPOKEN = ['none', 'edges'];

function nameOf(options: string[]): string {
  return options
    .filter((option) => !UNSPOKEN.includes(option))
    .map(snakeOptionName)
    .join(' · ');
}

export const records: ModeRecords = { lines: (all) => linesByCategory(all, 'snake', nameOf) };
