import { msg } from '@lit/localize';
import emblem from 'emoji:game-die';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'free',
  emblem,
  name: () => msg('Free play'),
  shelf: 'at-ease',
  card: { blurb: () => msg('Your rules') },
  badges,
  routes: [
    {
      pattern: /^setup\/free$/,
      load: () => import('./presentation'),
      render: () => html`<free-setup></free-setup>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).freePresentation(app),
};
