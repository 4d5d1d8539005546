import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { isLevel } from './rules/chapters';

export const entry: ModeEntry = {
  id: 'journey',
  hasVariant: isLevel,
  routes: [
    {
      pattern: /^journey$/,
      load: () => import('./map/journey-screen'),
      render: () => html`<journey-screen></journey-screen>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).journeyPresentation(services),
};
