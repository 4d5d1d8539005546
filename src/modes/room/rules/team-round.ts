import { relaxedGame } from '../../../games/link/play/game';
import type { LinkState } from '../../../games/link/play/state';
import type { ActOf } from './acts';
import { TEAM_SIZES, type TeamSize } from './choices';
import type { RoundOf, RoundStart } from './round';

export interface TeamRound extends RoundOf<LinkState> {
  readonly game: 'team';
  readonly size: TeamSize;
  /** The seat that took each pair. */
  readonly takers: readonly number[];
  /** Set once it is cleared. */
  readonly timeMs?: number;
  /** The room's best time at this size, as it began. */
  readonly timeToBeat: number | undefined;
}

export type BestTimes = Partial<Record<TeamSize, number>>;

export function startTeam(start: RoundStart, bestTimes: BestTimes): TeamRound | undefined {
  const { setup } = start;
  const state = relaxedGame.start(setup, relaxedGame.termsFor(setup));
  const size = TEAM_SIZES.find((each) => each === `${state.board.width}x${state.board.height}`);
  // With sliding tiles, any two pairs at once would clash.
  if (!size || setup.rule !== 'still') return undefined;
  const timeToBeat = bestTimes[size];
  return { ...start, game: 'team', size, state, takers: [], timeToBeat, isOver: false };
}

export function playTeam(
  round: TeamRound,
  seat: number,
  { move }: ActOf<'move'>,
  now: number,
): TeamRound | undefined {
  const isAllowed = move.type === 'pair' || (move.type === 'shuffle' && round.state.isDeadEnd);
  const state = isAllowed && relaxedGame.play(round.state, move, now);
  if (!state) return undefined;
  const takers = move.type === 'pair' ? [...round.takers, seat] : round.takers;
  const next = { ...round, state, takers };
  return state.tilesLeft > 0 ? next : { ...next, isOver: true, timeMs: now };
}

export const pairsBy = ({ takers }: TeamRound, seat: number): number =>
  takers.filter((taker) => taker === seat).length;
