import { msg, str } from '@lit/localize';
import emblem from 'emoji:puzzle-piece';
import { html } from 'lit';
import { plural } from '../../ui/kit/words/word-forms';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { gradedSolved, nextRung, rungsSolved } from './progress';

export const entry: ModeEntry = {
  id: 'puzzle',
  emblem,
  name: () => msg('Puzzle'),
  shelf: 'take-your-time',
  card: {
    blurb({ records }) {
      const rung = nextRung(records);
      if (rungsSolved(records) > 0) return msg(str`Ladder: puzzle ${rung}`);
      const won = gradedSolved(records);
      return won ? plural(won, msg(str`${won} {solved}`)) : msg('Order matters');
    },
    address: () => '#/setup/puzzle',
  },
  stars: {
    count: (records) => rungsSolved(records) + gradedSolved(records),
    rule: () => msg('1 for each new puzzle solved'),
    address: '#/setup/puzzle',
  },
  badges,
  routes: [
    {
      pattern: /^setup\/puzzle$/,
      load: () => import('./presentation'),
      render: () => html`<puzzle-setup></puzzle-setup>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).puzzlePresentation(app),
};
