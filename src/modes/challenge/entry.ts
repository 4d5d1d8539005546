import { html } from 'lit';
import type { ModeEntry } from '../../ui/mode-entry';

export const entry: ModeEntry = {
  id: 'challenge',
  routes: [
    {
      pattern: /^(?:paste$|(challenge\/[^]*))/,
      load: () => import('./challenge-screen'),
      render: (link) => html`<challenge-screen link=${link}></challenge-screen>`,
    },
  ],
  // The screen picks the code out of a link as it does out of a paste.
  cleanVariant: (code) => Promise.resolve(code),
  presentation: async () => (await import('./presentation')).challengePresentation,
};
