import { msg } from '@lit/localize';
import emblem from 'emoji:high-voltage';
import { html } from 'lit';
import { bestScoreBlurb } from '../../ui/pages/menu/best-score';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'arcade',
  emblem,
  name: () => msg('Arcade'),
  shelf: 'be-quick',
  card: {
    blurb: ({ records }) => bestScoreBlurb(records, 'arcade') ?? msg('Endless levels'),
    address: () => '#/setup/arcade',
  },
  badges,
  routes: [
    {
      pattern: /^setup\/arcade$/,
      load: () => import('./presentation'),
      render: () => html`<arcade-setup></arcade-setup>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).arcadePresentation(app),
};
