import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Records } from '../../store/formats/records';
import '../../ui/kit/parts/progress-line';
import { leagueName } from './league-names';
import { leagueReached, pointsIn } from './progress';
import { LEAGUES, leagueAbove } from './rules/leagues';

/** How far it is to the next league, if there is one. */
export function renderLeagueProgress(records: Records): unknown {
  const league = leagueReached(records);
  const [next, goal] = [leagueAbove(league), LEAGUES[league].pointsToMoveUp];
  if (!next || !goal) return nothing;
  return html`<progress-line
    label=${msg(str`Points to reach the ${leagueName(next)} league`)}
    .done=${pointsIn(records, league)}
    .goal=${goal}
  ></progress-line>`;
}
