import type { Position, TimedMove } from './run';

/** A player that is not a thumb: a recording, or a computer rival. */
export interface MoveSource<Setup, State, Move> {
  /** The move that it will make next, and when. A time that has passed means at once. */
  next(position: Position<Setup, State, Move>): TimedMove<Move> | undefined;
}

/** Makes a run's moves again, each at its own time. It must be the only source of its match. */
export function recording<Move>(
  moves: readonly TimedMove<Move>[],
): MoveSource<unknown, unknown, Move> {
  return { next: ({ run }) => moves[run.moves.length] };
}
