import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'snake',
  routes: [
    {
      pattern: /^setup\/snake$/,
      load: () => import('./snake-setup'),
      render: () => html`<snake-setup></snake-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).snakePresentation,
};
