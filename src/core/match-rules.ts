import type { Game } from './game';
import type { MoveSource } from './move-source';
import type { Random } from './random';
import type { Position } from './run';
import type { Pace } from './stopwatch';

/** What a match needs in order to drive a game. A bare `{ game }` will do. */
export interface MatchRules<Setup = unknown, State = unknown, Move = unknown> {
  readonly game: Game<Setup, State, Move>;
  readonly pace?: Pace;
  /** Seconds counted down on resuming, for a game that moves by itself. */
  readonly resumeSeconds?: number;
  /** Whether the clock is held until the player acts. */
  isWaiting?(state: State): boolean;
  /** A move that the game makes by itself, such as a free shuffle. */
  automaticMove?(state: State, random: Random): Move | undefined;
  /** Players of its own, whose moves are saved with the player's. */
  rivals?(setup: Setup): readonly MoveSource<Setup, State, Move>[];
  /** What follows a won or lost board within one game. Without it, the game is over. */
  readonly nextBoard?: {
    exists(position: Position<Setup, State, Move>): boolean;
    create(position: Position<Setup, State, Move>, random: Random): Setup | Promise<Setup>;
  };
  /** The board after Restart; the same one if this is left out. */
  restart?(position: Position<Setup, State, Move>, random: Random): Setup | Promise<Setup>;
  /** Without it, Restart gives the game up and begins another. */
  afterRestart?(position: Position<Setup, State, Move>): 'same-game' | 'game-over';
}

/** Whether a game has ended for good, with no board to follow. */
export function isOver<Setup, State, Move>(
  { nextBoard }: Pick<MatchRules<Setup, State, Move>, 'nextBoard'>,
  position: Position<Setup, State, Move>,
): boolean {
  if (position.status === 'playing') return false;
  return position.run.gaveUp || !nextBoard?.exists(position);
}
