import type { Animal } from './animals';

export const LEAGUE_IDS = [
  'wood',
  'bronze',
  'silver',
  'gold',
  'jade',
  'diamond',
  'master',
] as const;

export type LeagueId = (typeof LEAGUE_IDS)[number];

interface League {
  /** A player who takes this long for a pair wins about half of the races against three rivals. */
  readonly paceMs: number;
  /** It is slower, because a win takes beating them all. `npm run bench leagues` checks it. */
  readonly rivalPaceMs: number;
  /** A race against fewer than five takes the first of them. */
  readonly rivals: readonly Animal[];
  /** The points here that open the next league. */
  readonly pointsToMoveUp?: number;
}

export const MOST_RIVALS = 5;

export const LEAGUES: Record<LeagueId, League> = {
  wood: {
    paceMs: 5500,
    rivalPaceMs: 7150,
    rivals: ['tortoise', 'panda', 'dog', 'frog', 'hare'],
    pointsToMoveUp: 3,
  },
  bronze: {
    paceMs: 4000,
    rivalPaceMs: 4800,
    rivals: ['hare', 'tortoise', 'frog', 'monkey', 'dog'],
    pointsToMoveUp: 6,
  },
  silver: {
    paceMs: 3000,
    rivalPaceMs: 3660,
    rivals: ['owl', 'hare', 'panda', 'dog', 'tiger'],
    pointsToMoveUp: 6,
  },
  gold: {
    paceMs: 2200,
    rivalPaceMs: 2590,
    rivals: ['monkey', 'dog', 'tiger', 'tortoise', 'owl'],
    pointsToMoveUp: 9,
  },
  jade: {
    paceMs: 1600,
    rivalPaceMs: 1900,
    rivals: ['frog', 'owl', 'monkey', 'panda', 'tiger'],
    pointsToMoveUp: 9,
  },
  diamond: {
    paceMs: 1200,
    rivalPaceMs: 1400,
    rivals: ['tiger', 'hare', 'owl', 'monkey', 'frog'],
    pointsToMoveUp: 9,
  },
  // At the first rating.
  master: { paceMs: 1200, rivalPaceMs: 1400, rivals: ['owl', 'tiger', 'dog', 'hare', 'monkey'] },
};

export const leagueAbove = (league: LeagueId): LeagueId | undefined =>
  LEAGUE_IDS[LEAGUE_IDS.indexOf(league) + 1];

export const isOpen = (league: LeagueId, reached: LeagueId): boolean =>
  LEAGUE_IDS.indexOf(league) <= LEAGUE_IDS.indexOf(reached);

/** A place in the top half earns a point for each rival behind it. */
export const pointsFor = (place: number, racers: number): number =>
  place <= racers / 2 ? racers - place : 0;

/** The category holds the points, so that the records' counts add up to a league's. */
export const categoryOf = (league: LeagueId, points: number): string => `race/${league}/${points}`;
