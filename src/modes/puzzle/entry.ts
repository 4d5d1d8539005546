import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'puzzle',
  routes: [
    {
      pattern: /^setup\/puzzle$/,
      load: () => import('./puzzle-setup'),
      render: () => html`<puzzle-setup></puzzle-setup>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).puzzlePresentation(services),
};
