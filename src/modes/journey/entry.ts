import { msg, str } from '@lit/localize';
import emblem from 'emoji:world-map';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { chapter } from './chapter-looks';
import { postcards } from './postcards';
import { levelsCleared, nextEndlessLevel, nextLevel, totalStars } from './progress';
import { LEVEL_COUNT, chapterOf, isLevel } from './rules/chapters';

export const entry: ModeEntry = {
  id: 'journey',
  emblem,
  name: () => msg('Journey'),
  shelf: 'top',
  card: {
    blurb({ records }) {
      const cleared = levelsCleared(records);
      const level = nextEndlessLevel(records);
      return cleared < LEVEL_COUNT
        ? msg(str`${cleared} of ${LEVEL_COUNT}`)
        : msg(str`Level ${level}`);
    },
    share: ({ records }) => levelsCleared(records) / LEVEL_COUNT,
  },
  stars: {
    count: totalStars,
    rule: () => msg('Up to 3 for each of the first 160 levels'),
    address: '#/journey',
  },
  invitation(store) {
    const level = nextLevel(store);
    const { name } = chapter(chapterOf(level));
    return { words: msg(str`Journey ${level} · ${name}`), variant: String(level) };
  },
  postcards,
  badges,
  hasVariant: isLevel,
  routes: [
    {
      pattern: /^journey$/,
      load: () => import('./map/journey-screen'),
      render: () => html`<journey-screen></journey-screen>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).journeyPresentation(app),
};
