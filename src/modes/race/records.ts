import { msg } from '@lit/localize';
import { isWithin, talliesIn, tallyOf } from '../../store/totals';
import { formatNumber } from '../../ui/kit/words/format';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { leagueName, leagueTitle } from './league-names';
import { leagueReached, pointsIn } from './progress';
import { LEAGUE_IDS } from './rules/leagues';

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
      .filter(({ options: [, earned] }) => earned !== '0')
      .reduce((sum, { played }) => sum + played, 0);
    return [
      { label: msg('League'), value: leagueName(leagueReached(all)) },
      { label: msg('League points'), value: formatNumber(points) },
      { label: msg('Top half'), value: formatNumber(goodPlaces) },
    ];
  },
};
