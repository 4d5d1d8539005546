import { msg } from '@lit/localize';
import emblem from 'emoji:snake';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/mode-entry';
import { bestScoreBlurb } from '../../ui/menu/best-score';

export const entry: ModeEntry = {
  id: 'snake',
  emblem,
  name: () => msg('Snake'),
  card: {
    group: 'more',
    hue: 85,
    blurb: ({ records }) => bestScoreBlurb(records, 'snake') ?? msg('Eat and grow'),
    address: () => '#/setup/snake',
  },
  routes: [
    {
      pattern: /^setup\/snake$/,
      load: () => import('./snake-setup'),
      render: () => html`<snake-setup></snake-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).snakePresentation,
  help: () => import('./help'),
  records: () => import('./records'),
};
