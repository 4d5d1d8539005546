import { msg, str } from '@lit/localize';
import emblem from 'emoji:mahjong-red-dragon';
import { html } from 'lit';
import { formatTimeTaken } from '../../ui/kit/words/format';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { categoryOf, mahjongOptionsIn } from './rules/options';

export const entry: ModeEntry = {
  id: 'mahjong',
  emblem,
  name: () => msg('Mahjong'),
  shelf: 'take-your-time',
  card: {
    blurb({ records, settings }) {
      const category = categoryOf(mahjongOptionsIn(settings.options.mahjong), false);
      const best = records.tallies[category]?.bestTimeMs;
      return best === undefined ? msg('144 tiles') : msg(str`Best ${formatTimeTaken(best)}`);
    },
    address: () => '#/setup/mahjong',
  },
  badges,
  routes: [
    {
      pattern: /^setup\/mahjong$/,
      load: () => import('./presentation'),
      render: () => html`<mahjong-setup></mahjong-setup>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).mahjongPresentation(app),
};
