import { msg } from '@lit/localize';
import { formatBoard } from '../../../games/link/board/notation';
import { relaxedGame } from '../../../games/link/play/game';
import { pairsPlayed } from '../../../games/link/play/state';
import type { PlayedBoard, Sharer } from '../../../ui/play/link/played-board';
import { type Room, type Round, racerOf } from '../rules/room';
import { seatLook } from '../seat-looks';

/** A seat's board in a round, for Review. One who only watched has none. */
export function playedRound({ seats }: Room, round: Round, own: number): PlayedBoard | undefined {
  const state = round.game === 'team' ? round.state : racerOf(round, own);
  if (!state) return undefined;
  const sharers = seats
    .toSorted((a, b) => Number(b.id === own) - Number(a.id === own))
    .flatMap((seat) => {
      const part = partOf(round, seat.id);
      return part ? { ...part, name: seat.id === own ? '' : seatLook(seat).name } : [];
    });
  const moves = state.history.done.map(({ at, move }) => ({ at, move }));
  // One who did not finish played for as long as anyone did.
  const timed = state.tilesLeft > 0 ? [...moves, ...sharers.flatMap((each) => each.moves)] : moves;
  const elapsed = Math.max(0, ...timed.map(({ at }) => at));
  // A head start gives a racer another board than the round's.
  const board = formatBoard(pairsPlayed(state)[0]?.before ?? state.board);
  const setup = { ...round.setup, board };
  const run = { terms: state.terms, setup, moves, elapsed, gaveUp: false };
  const isOwnWork = round.game === 'race' && !round.setup.hasProps;
  return {
    mode: 'room',
    position: { run, state, status: relaxedGame.status(state) },
    category: isOwnWork ? 'room' : undefined,
    isShared: round.game === 'team',
    warning: msg('Steps out of the room'),
    sharers,
  };
}

function partOf(round: Round, seat: number): Omit<Sharer, 'name'> | undefined {
  if (round.game === 'team')
    return { moves: pairsPlayed(round.state).filter((_, pair) => round.takers[pair] === seat) };
  const racer = racerOf(round, seat);
  return racer && { moves: racer.history.done, tilesLeft: racer.tilesLeft };
}
