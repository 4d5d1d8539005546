import { itemAt } from '../../../core/lists';
import { formatBoard, parseBoard } from '../../../games/link/board/notation';
import { type RacerMove, racingGame } from '../../../games/link/race/game';
import { withHeadStart } from '../../../games/link/race/head-start';
import { type Racer, hasFinished, lastMoveAt } from '../../../games/link/race/racer';
import { type Racers, standings } from '../../../games/link/race/standings';
import type { ActOf, RoundSetup } from './acts';
import type { RoundOf, RoundStart } from './round';
import type { Seat } from './seats';

export interface RaceRound extends RoundOf<Racers> {
  readonly game: 'race';
  /** The seats' ids, by player. */
  readonly seats: readonly number[];
}

/** It is the round that knows when a race is over. */
export const roomRace = racingGame<RoundSetup & { readonly boards: readonly string[] }>(
  ({ boards }) => boards,
  () => 'playing',
);

export function startRace(start: RoundStart, seats: readonly Seat[]): RaceRound {
  const { board, proof, rule } = start.setup;
  const deal = { board: parseBoard(board), proof };
  const boards = seats.map(({ headStart }) =>
    headStart === 'none' ? board : formatBoard(withHeadStart(deal, rule, headStart)),
  );
  const setup = { ...start.setup, boards };
  const state = roomRace.start(setup, roomRace.termsFor(setup));
  return { ...start, game: 'race', seats: seats.map(({ id }) => id), state, isOver: false };
}

/** `now` is the round's time at which the server stored the move. */
export function playRace(
  round: RaceRound,
  seat: number,
  act: ActOf<'move'>,
  now: number,
): RaceRound | undefined {
  const player = round.seats.indexOf(seat);
  const racers = roomRace.advance(round.state, now);
  const racer = racers[player];
  if (!racer) return undefined;
  const move = asPlayable(act.move, racer);
  const state = roomRace.play(racers, { player, move }, timeOf(move, act.at, now, racer, racers));
  return state && { ...round, state };
}

export function withoutSeat(round: RaceRound, seat: number): RaceRound {
  const state = round.state.map((racer, player) =>
    round.seats[player] === seat && !hasFinished(racer) ? { ...racer, hasLeft: true } : racer,
  );
  return { ...round, state };
}

export const hasBegun = ({ state }: RaceRound): boolean => state.some(({ hasPaired }) => hasPaired);

/** The seat that has won: the first to finish, or the leader of a race that was ended. */
export function winnerOf(round: RaceRound): number | undefined {
  const { state, seats, isOver } = round;
  if (state.length < 2) return undefined;
  const leader = itemAt(standings(state), 0);
  const racer = itemAt(state, leader);
  const hasWon = hasFinished(racer) || (isOver && hasBegun(round));
  return hasWon ? seats[leader] : undefined;
}

/** An attack that the sender had not heard of may have changed their slots. The pair still counts. */
function asPlayable(move: RacerMove['move'], { props }: Racer): RacerMove['move'] {
  const isLostCompass = move.type === 'prop' && move.pair && props[move.slot] !== 'compass';
  return isLostCompass ? { type: 'pair', pair: move.pair } : move;
}

/**
 * A pair keeps the time that it was made at, so a tunnel neither makes nor breaks a combo. What
 * touches the others goes by the log: an attack, and the finish, so that no podium is ever undone.
 */
function timeOf(
  move: RacerMove['move'],
  madeAt: number,
  now: number,
  racer: Racer,
  racers: Racers,
): number {
  if (move.type === 'prop' && !move.pair) return now;
  if (racer.tilesLeft > 2) return Math.max(lastMoveAt(racer), Math.min(madeAt, now));
  return Math.max(now, ...racers.filter(hasFinished).map((other) => lastMoveAt(other) + 1));
}
