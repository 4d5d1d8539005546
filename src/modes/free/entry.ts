import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'free',
  routes: [
    {
      pattern: /^setup\/free$/,
      load: () => import('./free-setup'),
      render: () => html`<free-setup></free-setup>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).freePresentation(services),
};
