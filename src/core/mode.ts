import type { Attempts } from './attempts';
import type { MatchRules } from './match-rules';
import type { Random } from './random';
import type { Position } from './run';
import type { Saving } from './saving';
import { type Scoring, hasBegun } from './scoring';

export const TIMERS = ['normal', 'doubled', 'off'] as const;

export type Timer = (typeof TIMERS)[number];

/** All that a mode may draw on to make a new game. */
export interface GameRequest {
  /** Which of the mode's games is wanted: a level, a date, a board. Empty leaves it to the mode. */
  readonly variant: string;
  /** The remembered choices for this mode, unchecked. */
  readonly options: unknown;
  readonly timer: Timer;
  readonly isNewcomer: boolean;
  /** The local date, as `YYYY-MM-DD`. */
  readonly today: string;
  /** The phone's minutes east of UTC. */
  readonly zone: number;
  readonly random: Random;
  /** Aborted once the player no longer waits for the game. */
  readonly signal?: AbortSignal;
}

/** Which game an unfinished one is, and how far it has come. */
export interface Progress {
  readonly level?: number;
  readonly round?: number;
  /** Which of a run's boards it is. */
  readonly board?: number;
  /** The day that its board belongs to. */
  readonly date?: string;
  readonly score?: number;
  readonly pairsLeft?: number;
  readonly timeLeftMs?: number;
}

/** A way to play a game. Code that needs only one of its parts takes only that. */
export interface Mode<Setup = unknown, State = unknown, Move = unknown>
  extends
    MatchRules<Setup, State, Move>,
    Scoring<Setup, State, Move>,
    Attempts<Setup, State, Move>,
    Saving<Setup, State, Move> {
  create(request: GameRequest): Setup | Promise<Setup>;
  /** Whether two setups are one game, so that asking for the second goes on with the first. */
  isSameGame?(saved: Setup, wanted: Setup): boolean;
  progress?(position: Position<Setup, State, Move>): Progress;
}

/** Whether Restart would count the game as given up. */
export function restartGivesUp(mode: Mode, position: Position<unknown, unknown, unknown>): boolean {
  return !mode.afterRestart && hasBegun(mode, position);
}
