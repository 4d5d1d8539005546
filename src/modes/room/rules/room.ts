import type { Racer } from '../../../games/link/race/racer';
import { type Choices, FIRST_CHOICES, FIRST_TEAM_SIZES, type TeamSize } from './choices';
import type { RaceRound } from './race-round';
import type { Seat } from './seats';
import type { BestTimes, TeamRound } from './team-round';

export type Round = RaceRound | TeamRound;

/** All that follows from a room's log. */
export interface Room {
  readonly seats: readonly Seat[];
  readonly host: number | undefined;
  readonly isLocked: boolean;
  readonly choices: Choices;
  /** The latest, which may be over. */
  readonly round: Round | undefined;
  /** How many rounds of each game have begun. */
  readonly counts: Readonly<Record<Choices['game'], number>>;
  /** That of the team's next board. */
  readonly teamSize: TeamSize;
  readonly bestTimes: BestTimes;
}

export const EMPTY_ROOM: Room = {
  seats: [],
  host: undefined,
  isLocked: false,
  choices: FIRST_CHOICES,
  round: undefined,
  counts: { race: 0, team: 0 },
  teamSize: FIRST_TEAM_SIZES[FIRST_CHOICES.size],
  bestTimes: {},
};

export const seatOf = ({ seats }: Room, id: number | undefined): Seat | undefined =>
  seats.find((seat) => seat.id === id);

/** A team's round has no racers, and a latecomer is none. */
export const racerOf = (round: Round, seat: number): Racer | undefined =>
  round.game === 'race' ? round.state[round.seats.indexOf(seat)] : undefined;

export const nextRoundNumber = ({ round }: Room): number => (round?.number ?? 0) + 1;
