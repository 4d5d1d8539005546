import * as v from 'valibot';
import { itemAt } from '../../../core/lists';
import { Match } from '../../../core/match';
import type { Mode } from '../../../core/mode';
import { RACING_PICTURES } from '../../../core/pictures';
import { type Random, pickOne, randomSeed } from '../../../core/random';
import { MAX_PLAY_MS, type Position } from '../../../core/run';
import { listOf, wholeNumber } from '../../../core/schemas';
import { linkFeats } from '../../../games/link/play/feats';
import { parMsOf } from '../../../games/link/play/par';
import { LINK_SETUP_ENTRIES } from '../../../games/link/play/state';
import {
  type RacerMove,
  type RacingSetup,
  deadEndShuffle,
  racerMoveSchema,
  racingGame,
  seedSchema,
} from '../../../games/link/race/game';
import { hasFinished } from '../../../games/link/race/racer';
import { type Racers, placeOf } from '../../../games/link/race/standings';
import { ANIMALS, type Animal, STYLES } from './animals';
import { dealBoard } from './boards';
import { LEAGUES, type LeagueId, MOST_RIVALS, categoryOf, pointsFor } from './leagues';
import { leagueSchema, raceOptionsIn } from './options';
import { RATED_LEAGUE, RATING, paceAt, ratedCategory } from './rating';
import { rivalSource } from './rival';

export interface RaceSetup extends RacingSetup {
  readonly seed: number;
  readonly hasProps: boolean;
  readonly league: LeagueId;
  /** In the rated league: the player's as the race began, which sets the rivals' pace. */
  readonly rating?: number;
  /** The players after the first. */
  readonly rivals: readonly Animal[];
}

export type RacePosition = Position<RaceSetup, Racers, RacerMove>;
export type RaceMatch = Match<RaceSetup, Racers, RacerMove>;
type RaceMode = Mode<RaceSetup, Racers, RacerMove>;

/** The player with the phone. */
export const YOU = 0;

/** The player's place, once they have finished. */
export const finalPlace = (racers: Racers): number | undefined =>
  hasFinished(itemAt(racers, YOU)) ? placeOf(racers, YOU) : undefined;

export const pointsEarned = (racers: Racers): number =>
  pointsFor(finalPlace(racers) ?? Infinity, racers.length);

/** None, for a player who gave up. */
export const rivalsBehind = (racers: Racers): number =>
  racers.length - (finalPlace(racers) ?? racers.length);

/** It goes on until the player has finished. Any place that earns points is cheered as a win. */
const game = racingGame<RaceSetup>(
  ({ board, rivals }) => [board, ...rivals.map(() => board)],
  (racers) => {
    if (!hasFinished(itemAt(racers, YOU))) return 'playing';
    return pointsEarned(racers) > 0 ? 'won' : 'lost';
  },
);

const PLAY = {
  game,
  automaticMove: deadEndShuffle,
  rivals: ({ league, rivals, rating }) =>
    rivals.map((animal, index) =>
      rivalSource({
        player: index + 1,
        style: STYLES[animal],
        paceMs: LEAGUES[league].rivalPaceMs * paceAt(rating),
      }),
    ),
} satisfies Partial<RaceMode>;

/** The racers once every rival has played on to the end, which gives each a time. */
export function playedOut(position: RacePosition): Racers {
  const match = new Match<RaceSetup, Racers, RacerMove>(
    { ...PLAY, game: { ...game, status: () => 'playing' } },
    { ...position, run: { ...position.run, gaveUp: false }, status: 'playing' },
    { clock: { now: () => 0, every: () => () => undefined }, random: () => 0 },
  );
  match.playUntil(MAX_PLAY_MS);
  return match.state;
}

function dealRace(
  choices: Pick<RaceSetup, 'league' | 'rivals' | 'hasProps'>,
  rating: number,
  random: Random,
): RaceSetup {
  const { league, rivals, hasProps } = choices;
  const board = dealBoard(league, random);
  const [pictures, seed] = [pickOne(RACING_PICTURES, random), randomSeed(random)];
  const rated = league === RATED_LEAGUE && { rating };
  return { board, rule: 'still', pictures, seed, hasProps, league, rivals, ...rated };
}

/** How far the player has climbed. */
export interface Ladder {
  /** The highest league that is open. */
  readonly reached: LeagueId;
  readonly rating: number;
}

export const raceMode = (ladder: () => Ladder): RaceMode => ({
  ...PLAY,
  id: 'race',
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    seed: seedSchema,
    hasProps: v.boolean(),
    league: leagueSchema,
    rating: v.optional(wholeNumber(RATING.least, RATING.most)),
    rivals: v.pipe(
      listOf(v.picklist(ANIMALS), MOST_RIVALS),
      v.check((rivals) => rivals.length > 0),
    ),
  }),
  moveSchema: racerMoveSchema,
  resumeSeconds: 3,

  create({ options, random }) {
    const { reached, rating } = ladder();
    const { league, rivals: count, hasProps } = raceOptionsIn(options, reached);
    const rivals = LEAGUES[league].rivals.slice(0, count);
    return dealRace({ league, rivals, hasProps }, rating, random);
  },
  restart: ({ run }, random) => dealRace(run.setup, ladder().rating, random),

  hasBegun: ({ state }) => itemAt(state, YOU).hasPaired,
  progress: ({ state }) => ({ pairsLeft: itemAt(state, YOU).tilesLeft / 2 }),
  feats: ({ state }) => linkFeats(itemAt(state, YOU)),

  outcome: ({ run, state }) => ({
    category:
      run.setup.league === RATED_LEAGUE
        ? ratedCategory(rivalsBehind(state), run.setup.rivals.length)
        : categoryOf(run.setup.league, pointsEarned(state)),
    won: finalPlace(state) === 1,
    cleared: finalPlace(state) !== undefined || undefined,
    timeMs: run.elapsed,
    parMs: parMsOf(run.setup),
  }),
});
