import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'duel',
  routes: [
    {
      pattern: /^setup\/duel$/,
      load: () => import('./duel-setup'),
      render: () => html`<duel-setup></duel-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).duelPresentation,
};
