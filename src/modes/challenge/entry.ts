import { msg } from '@lit/localize';
import emblem from 'emoji:ghost';
import pasteIcon from 'icon:clipboard-paste';
import { html } from 'lit';
import type { ModeEntry } from '../../ui/mode-entry';

export const entry: ModeEntry = {
  id: 'challenge',
  emblem,
  name: () => msg('Challenge'),
  menuLink: { address: '#/paste', icon: pasteIcon, label: () => msg('Paste a challenge') },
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
  help: () => import('./help'),
};
