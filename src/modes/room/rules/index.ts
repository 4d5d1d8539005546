import { tidyName } from '../../../core/names';
import type { Entry, SeatEvent } from '../../../core/room/protocol';
import { UNCONFIRMED } from '../../../core/room/replica';
import { checkedJson } from '../../../core/schemas';
import type { Board } from '../../../games/link/board/board';
import { canLink } from '../../../games/link/board/links';
import { removePair } from '../../../games/link/board/movement';
import { parseBoard } from '../../../games/link/board/notation';
import { isRacing } from '../../../games/link/race/racer';
import { type Act, type ActOf, type RoundSetup, actSchema } from './acts';
import { FIRST_TEAM_SIZES, sizeAfter } from './choices';
import { type RaceRound, playRace, startRace, winnerOf, withoutSeat } from './race-round';
import { type Room, type Round, nextRoundNumber, seatOf } from './room';
import { COUNTDOWN_MS } from './round';
import { type Seat, takenSeats, withNewSeat, withSeatChanged } from './seats';
import { type TeamRound, playTeam, startTeam } from './team-round';

/** Raise it with any change that could make two phones fold one log differently. */
export const RULES_VERSION = 1;

/** A phone's idea of the server's time may be ahead by this much. */
const EARLY_MS = 1000;

/** The room after an entry, or undefined if the rules refuse it. */
export function afterEntry(room: Room, entry: Entry): Room | undefined {
  if ('event' in entry) return afterEvent(room, entry.seat, entry.event);
  const act = checkedJson(actSchema, entry.body);
  return act && afterAct(room, act, entry);
}

function afterEvent(room: Room, id: number, event: SeatEvent): Room {
  switch (event) {
    case 'joined':
      return { ...room, seats: withNewSeat(room.seats, id) };
    case 'away':
    case 'back':
      return withSeat(room, id, { presence: event === 'away' ? 'away' : 'here' });
    case 'left':
    case 'removed': {
      const next = withSeat(room, id, { presence: 'gone' });
      return next.round?.game === 'race' ? withRound(next, withoutSeat(next.round, id)) : next;
    }
    case 'host':
      return { ...room, host: id };
    case 'locked':
    case 'unlocked':
      return { ...room, isLocked: event === 'locked' };
  }
}

function afterAct(room: Room, act: Act, { seat, at, n }: Entry): Room | undefined {
  const isHost = seat === room.host;
  switch (act.type) {
    case 'look': {
      const isFree = takenSeats(room.seats).every(({ animal }) => animal !== act.animal);
      const animal = isFree && act.animal && { animal: act.animal };
      return withSeat(room, seat, { name: tidyName(act.name), ...animal });
    }
    case 'head-start':
      if (!isHost && act.seat !== seat) return undefined;
      return withSeat(room, act.seat, { headStart: act.headStart });
    case 'choose': {
      const { choices } = act;
      // A team's only choice is its size, and picking the same one starts from it again.
      const isForTeam = choices.game === 'team' && room.choices.game === 'team';
      const isResized = isForTeam || choices.size !== room.choices.size;
      const teamSize = isResized ? FIRST_TEAM_SIZES[choices.size] : room.teamSize;
      return isHost ? { ...room, choices, teamSize } : undefined;
    }
    case 'start': {
      const next = isHost ? afterStart(room, act, at) : undefined;
      // Nobody may play a round that the others have not been told of.
      return next && n === UNCONFIRMED ? room : next;
    }
    case 'end': {
      const round = isHost ? roundInPlay(room, act.round) : undefined;
      return round && withRound(room, { ...round, isOver: true });
    }
    case 'move':
      return afterMove(room, seat, act, at);
  }
}

function afterStart(room: Room, act: ActOf<'start'>, at: number): Room | undefined {
  const { game, setup, round: number } = act;
  const isDue = number === nextRoundNumber(room) && room.round?.isOver !== false;
  if (!isDue || !isProved(setup)) return undefined;
  const count = room.counts[game] + 1;
  const start = { number, count, setup, startsAt: at + COUNTDOWN_MS };
  const round =
    game === 'race' ? startRace(start, takenSeats(room.seats)) : startTeam(start, room.bestTimes);
  return round && { ...room, round, counts: { ...room.counts, [game]: count } };
}

/** Every board can be won, whoever dealt it. */
function isProved({ board, rule, proof }: RoundSetup): boolean {
  const cleared = proof.reduce<Board | false>(
    (each, pair) => each && canLink(each, pair) && removePair(each, pair, rule),
    parseBoard(board),
  );
  return cleared && proof.length > 1 && !cleared.cells.some(Boolean);
}

function afterMove(room: Room, seat: number, act: ActOf<'move'>, at: number): Room | undefined {
  const round = roundInPlay(room, act.round);
  if (!round || at < round.startsAt - EARLY_MS) return undefined;
  const now = Math.max(0, at - round.startsAt);
  const next =
    round.game === 'race' ? playRace(round, seat, act, now) : playTeam(round, seat, act, now);
  return next && withRound(room, next);
}

const roundInPlay = ({ round }: Room, number: number): Round | undefined =>
  round?.number === number && !round.isOver ? round : undefined;

const withSeat = (room: Room, id: number, changes: Partial<Seat>): Room => ({
  ...room,
  seats: withSeatChanged(room.seats, id, changes),
});

/** Takes a later state of the round, and keeps the score. */
function withRound(room: Room, round: Round): Room {
  if (room.round?.isOver) return room;
  return round.game === 'race' ? withRace(room, round) : withTeam(room, round);
}

function withRace(room: Room, race: RaceRound): Room {
  const round = { ...race, isOver: race.isOver || !race.state.some(isRacing) };
  const wasWon = room.round?.game === 'race' && winnerOf(room.round) !== undefined;
  const winner = wasWon ? undefined : seatOf(room, winnerOf(round));
  return { ...(winner ? withSeat(room, winner.id, { wins: winner.wins + 1 }) : room), round };
}

function withTeam(room: Room, round: TeamRound): Room {
  const { size, timeMs, timeToBeat = Infinity } = round;
  if (timeMs === undefined) return { ...room, round };
  const bestTimes = { ...room.bestTimes, [size]: Math.min(timeMs, timeToBeat) };
  return { ...room, round, bestTimes, teamSize: sizeAfter(size) };
}
