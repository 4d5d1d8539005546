import { msg } from '@lit/localize';
import emblem from 'emoji:ghost';
import { html } from 'lit';
import { type ModeEntry, loadDayBoards } from '../../ui/pages/mode-entry';
import type { DayBoards } from '../../ui/play/link/day-boards';
import { badges } from './badges';

export const entry: ModeEntry = {
  id: 'challenge',
  emblem,
  name: () => msg('Challenge'),
  shelf: 'together',
  badges,
  routes: [
    {
      pattern: /^(?:paste$|(challenge\/[^]*))/,
      load: async (app) => (await Promise.all([loadDayBoards(app), import('./presentation')]))[0],
      render: (address, days: DayBoards | undefined) =>
        html`<challenge-screen address=${address} .days=${days}></challenge-screen>`,
    },
  ],
  // The screen picks the code out of a link as it does out of a paste.
  cleanVariant: (code) => Promise.resolve(code),
  presentation: async (app) => (await import('./presentation')).challengePresentation(app),
};
