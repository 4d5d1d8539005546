import { msg, str } from '@lit/localize';
import emblem from 'emoji:flower-playing-cards';
import { html } from 'lit';
import { tallyOf } from '../../store/records';
import { formatTimeTaken } from '../../ui/base/format';
import type { ModeEntry } from '../../ui/mode-entry';

export const entry: ModeEntry = {
  id: 'memory',
  emblem,
  name: () => msg('Memory'),
  card: {
    group: 'more',
    hue: 330,
    blurb({ records }) {
      const best = tallyOf(records, 'memory').bestTimeMs;
      return best === undefined ? msg('Find the pairs') : msg(str`Best ${formatTimeTaken(best)}`);
    },
    address: () => '#/setup/memory',
  },
  routes: [
    {
      pattern: /^setup\/memory$/,
      load: () => import('./memory-setup'),
      render: () => html`<memory-setup></memory-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).memoryPresentation,
  help: () => import('./help'),
};
