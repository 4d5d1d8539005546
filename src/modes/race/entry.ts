import { msg, str } from '@lit/localize';
import emblem from 'emoji:chequered-flag';
import { html } from 'lit';
import { tallyOf } from '../../store/totals';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { leagueTitle } from './league-names';
import { STARS_PER_LEAGUE, leagueReached, leagueStars } from './progress';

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
  stars: {
    count: leagueStars,
    rule: () => msg(str`${STARS_PER_LEAGUE} for each new league`),
    address: '#/setup/race',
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
