import { isWithin, tallyOf } from '../../store/totals';
import type { ModeRecords } from '../../ui/mode-listing';
import { leagueTitle } from './league-names';
import { LEAGUE_IDS } from './rules/leagues';

export const records: ModeRecords = {
  lines: (all) =>
    LEAGUE_IDS.map((league) => ({
      ...tallyOf(all, `race/${league}`),
      name: leagueTitle(league),
      recent: all.recent.filter(({ category }) => isWithin(category, `race/${league}`)),
    })).filter(({ played }) => played > 0),
};
