import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';

export const entry: ModeEntry = {
  id: 'mahjong',
  routes: [
    {
      pattern: /^setup\/mahjong$/,
      load: () => import('./mahjong-setup'),
      render: () => html`<mahjong-setup></mahjong-setup>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).mahjongPresentation(services),
};
