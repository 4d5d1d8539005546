import { msg, str } from '@lit/localize';
import emblem from 'emoji:puzzle-piece';
import { html } from 'lit';
import { tallyOf } from '../../store/records';
import type { ModeEntry } from '../../ui/mode-entry';

export const entry: ModeEntry = {
  id: 'puzzle',
  emblem,
  name: () => msg('Puzzle'),
  card: {
    group: 'large',
    hue: 100,
    blurb({ records }) {
      const { won } = tallyOf(records, 'puzzle');
      return won ? msg(str`${won} solved`) : msg('Order matters');
    },
    address: () => '#/setup/puzzle',
  },
  routes: [
    {
      pattern: /^setup\/puzzle$/,
      load: () => import('./puzzle-setup'),
      render: () => html`<puzzle-setup></puzzle-setup>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).puzzlePresentation(services),
  help: () => import('./help'),
};
