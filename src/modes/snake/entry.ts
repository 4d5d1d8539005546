import { msg } from '@lit/localize';
import emblem from 'emoji:snake';
import { html } from 'lit';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'snake',
  emblem,
  name: () => msg('Snake'),
  shelf: 'be-quick',
  card: {
    blurb: ({ records }) => bestScoreBlurb(records, 'snake') ?? msg('Eat and grow'),
    address: () => '#/setup/snake',
  },
  badges,
  routes: [
    {
      pattern: /^setup\/snake$/,
      load: () => import('./presentation'),
      render: () => html`<snake-setup></snake-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).snakePresentation,
};
