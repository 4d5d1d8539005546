import { msg } from '@lit/localize';
import emblem from 'emoji:teacup-without-handle';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { picturesUncovered } from './progress';

export const entry: ModeEntry = {
  id: 'relax',
  emblem,
  name: () => msg('Relax'),
  shelf: 'at-ease',
  card: { blurb: () => msg('No clock') },
  badges,
  uncovered: picturesUncovered,
  routes: [
    {
      pattern: /^setup\/relax$/,
      load: () => import('./presentation'),
      render: () => html`<relax-setup></relax-setup>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).relaxPresentation(app),
};
