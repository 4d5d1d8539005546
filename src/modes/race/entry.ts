import { msg, str } from '@lit/localize';
import emblem from 'emoji:chequered-flag';
import { html } from 'lit';
import { tallyOf } from '../../store/totals';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { badges } from './badges';
import { leagueTitle } from './league-names';
import { STARS_PER_LEAGUE, leagueReached, leagueStars, ratingOf } from './progress';
import { RATED_LEAGUE } from './rules/rating';

export const entry: ModeEntry = {
  id: 'race',
  emblem,
  name: () => msg('Race'),
  shelf: 'together',
  card: {
    blurb({ records }) {
      if (tallyOf(records, 'race').played === 0) return msg('Vs computers');
      const league = leagueReached(records);
      return league === RATED_LEAGUE ? msg(str`Rating ${ratingOf(records)}`) : leagueTitle(league);
    },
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
