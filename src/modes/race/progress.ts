import type { Records } from '../../store/formats/records';
import { talliesIn } from '../../store/totals';
import type { Ladder } from './rules';
import { LEAGUES, LEAGUE_IDS, type LeagueId } from './rules/leagues';
import { RATED_LEAGUE, RATING, changeIn } from './rules/rating';

export const pointsIn = (records: Records, league: LeagueId): number =>
  talliesIn(records, `race/${league}`).reduce(
    (sum, { options: [, points], played }) => sum + played * (Number(points) || 0),
    0,
  );

/** The highest league that is open. Points only grow, so nobody is moved down. */
export const leagueReached = (records: Records): LeagueId =>
  LEAGUE_IDS.find(
    (league) => pointsIn(records, league) < (LEAGUES[league].pointsToMoveUp ?? Infinity),
  ) ?? RATED_LEAGUE;

export function ratingOf(records: Records): number {
  const rating = talliesIn(records, `race/${RATED_LEAGUE}`).reduce(
    (sum, { category, played }) => sum + played * changeIn(category),
    RATING.first,
  );
  return Math.min(Math.max(rating, RATING.least), RATING.most);
}

export const ladderOf = (records: Records): Ladder => ({
  reached: leagueReached(records),
  rating: ratingOf(records),
});

export const STARS_PER_LEAGUE = 10;

export const leagueStars = (records: Records): number =>
  STARS_PER_LEAGUE * LEAGUE_IDS.indexOf(leagueReached(records));
