import { msg, str } from '@lit/localize';
import emblem from 'emoji:world-map';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/mode-entry';
import { levelsCleared, totalStars } from './progress';
import { LEVEL_COUNT, isLevel } from './rules/chapters';

export const entry: ModeEntry = {
  id: 'journey',
  emblem,
  name: () => msg('Journey'),
  card: {
    group: 'large',
    hue: 205,
    blurb: ({ records }) => msg(str`${levelsCleared(records)} of ${LEVEL_COUNT}`),
  },
  trophy({ records }) {
    const count = totalStars(records);
    return { count, words: msg(str`Stars ${count}`) };
  },
  hasVariant: isLevel,
  routes: [
    {
      pattern: /^journey$/,
      load: () => import('./journey-screen'),
      render: () => html`<journey-screen></journey-screen>`,
    },
  ],
  presentation: async (services) => (await import('./presentation')).journeyPresentation(services),
  help: () => import('./help'),
  records: () => import('./records'),
};
