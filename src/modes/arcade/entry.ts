import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'arcade',
  routes: [
    {
      pattern: /^setup\/arcade$/,
      load: () => import('./arcade-setup'),
      render: () => html`<arcade-setup></arcade-setup>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).arcadePresentation(services),
};
