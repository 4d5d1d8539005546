import * as v from 'valibot';
import { eachOrDefault, wholeNumber } from '../../../core/schemas';
import { LEAGUE_IDS, type LeagueId, MOST_RIVALS, isOpen } from './leagues';

interface RaceOptions {
  readonly league: LeagueId;
  /** The highest league that was open when `league` was chosen. */
  readonly chosenIn: LeagueId;
  readonly rivals: number;
  readonly hasProps: boolean;
}

export const leagueSchema = v.picklist(LEAGUE_IDS);

const storedOptionsIn = eachOrDefault<RaceOptions>(
  {
    league: leagueSchema,
    chosenIn: leagueSchema,
    rivals: wholeNumber(1, MOST_RIVALS),
    hasProps: v.boolean(),
  },
  { league: 'wood', chosenIn: 'wood', rivals: 3, hasProps: true },
);

/** A choice of league holds until the player moves up. */
export function raceOptionsIn(data: unknown, reached: LeagueId): RaceOptions {
  const options = storedOptionsIn(data);
  const holds = isOpen(options.league, reached) && options.chosenIn === reached;
  return holds ? options : { ...options, league: reached };
}
