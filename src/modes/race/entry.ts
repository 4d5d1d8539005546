import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'race',
  routes: [
    {
      pattern: /^setup\/race$/,
      load: () => import('./race-setup'),
      render: () => html`<race-setup></race-setup>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).racePresentation(services),
};
