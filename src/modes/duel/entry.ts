import { msg } from '@lit/localize';
import emblem from 'emoji:ping-pong';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'duel',
  emblem,
  name: () => msg('Duel'),
  shelf: 'together',
  card: { blurb: () => msg('Two players') },
  badges,
  routes: [
    {
      pattern: /^setup\/duel$/,
      load: () => import('./presentation'),
      render: () => html`<duel-setup></duel-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).duelPresentation,
};
