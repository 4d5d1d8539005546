import { msg } from '@lit/localize';
import emblem from 'emoji:chequered-flag';
import { html } from 'lit';
import { tallyOf } from '../../store/totals';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { leagueTitle } from './league-names';
import { leagueReached } from './progress';

export const entry: ModeEntry = {
  id: 'race',
  emblem,
  name: () => msg('Race'),
  shelf: 'together',
  card: {
    blurb: ({ records }) =>
      tallyOf(records, 'race').played > 0
        ? leagueTitle(leagueReached(records))
        : msg('Vs computers'),
  },
  badges,
  routes: [
    {
      pattern: /^setup\/race$/,
      load: () => import('./presentation'),
      render: () => html`<race-setup></race-setup>`,
    },
  ],
  presentation: async (app) => (await import('./presentation')).racePresentation(app),
};
