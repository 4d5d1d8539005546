import { msg } from '@lit/localize';
import { isWithin, talliesIn, tallyOf } from '../../store/totals';
import { formatNumber } from '../../ui/kit/words/format';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { leagueName, leagueTitle } from './league-names';
import { ratingStat } from './rating-words';
import { leagueReached, pointsIn } from './progress';
import { LEAGUE_IDS, pointsFor } from './rules/leagues';
import { RATED_LEAGUE, fieldIn } from './rules/rating';

function isTopHalf(category: string): boolean {
  const field = fieldIn(category);
  if (!field) return !category.endsWith('/0');
  const racers = field.rivals + 1;
  return pointsFor(racers - field.behind, racers) > 0;
}

export const records: ModeRecords = {
  lines: (all) =>
    LEAGUE_IDS.map((league) => ({
      ...tallyOf(all, `race/${league}`),
      name: leagueTitle(league),
      hasLikeBoards: true,
      recent: all.recent.filter(({ category }) => isWithin(category, `race/${league}`)),
    })).filter(({ played }) => played > 0),

  stats(all) {
    const points = LEAGUE_IDS.reduce((sum, league) => sum + pointsIn(all, league), 0);
    const goodPlaces = talliesIn(all, 'race')
      .filter(({ category }) => isTopHalf(category))
      .reduce((sum, { played }) => sum + played, 0);
    const league = leagueReached(all);
    return [
      { label: msg('League'), value: leagueName(league) },
      league === RATED_LEAGUE
        ? ratingStat(all)
        : { label: msg('League points'), value: formatNumber(points) },
      { label: msg('Top half'), value: formatNumber(goodPlaces) },
    ];
  },
};
