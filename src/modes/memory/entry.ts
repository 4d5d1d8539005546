import { msg, str } from '@lit/localize';
import emblem from 'emoji:flower-playing-cards';
import { html } from 'lit';
import { tallyOf } from '../../store/totals';
import { formatTimeTaken } from '../../ui/kit/words/format';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'memory',
  emblem,
  name: () => msg('Memory'),
  shelf: 'at-ease',
  card: {
    blurb({ records }) {
      const best = tallyOf(records, 'memory').bestTimeMs;
      return best === undefined ? msg('Find the pairs') : msg(str`Best ${formatTimeTaken(best)}`);
    },
    address: () => '#/setup/memory',
  },
  badges,
  routes: [
    {
      pattern: /^setup\/memory$/,
      load: () => import('./presentation'),
      render: () => html`<memory-setup></memory-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).memoryPresentation,
};
