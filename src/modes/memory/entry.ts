import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'memory',
  routes: [
    {
      pattern: /^setup\/memory$/,
      load: () => import('./memory-setup'),
      render: () => html`<memory-setup></memory-setup>`,
    },
  ],
  presentation: async () => (await import('./presentation')).memoryPresentation,
};
