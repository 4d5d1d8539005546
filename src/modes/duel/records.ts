import { tallyOf } from '../../store/totals';
import type { ModeRecords } from '../../ui/pages/mode-guide';

export const records: ModeRecords = {
  // Somebody always wins, so wins go unsaid.
  lines: (all) => [
    {
      ...tallyOf(all, 'duel'),
      name: '',
      won: 0,
      recent: all.recent.filter(({ category }) => category === 'duel'),
    },
  ],
};
