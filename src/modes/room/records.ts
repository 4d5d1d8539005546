import type { ModeRecords } from '../../ui/pages/mode-guide';
import { linesByCategory } from '../../ui/pages/records/mode-records';
import { optionName } from '../../ui/kit/words/option-names';
import { gameName } from './game-words';

export const records: ModeRecords = {
  lines: (all) =>
    linesByCategory(all, 'room', ([game, size]) =>
      game === 'team' ? `${gameName('team')} · ${optionName(size ?? '')}` : gameName('race'),
    ),
};
