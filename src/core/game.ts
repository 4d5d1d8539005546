import type { Upgrade } from './format';

export type Status = 'playing' | 'won' | 'lost';

/** The rules of one game: pure functions over immutable state. Times are milliseconds of play. */
export interface Game<Setup, State, Move> {
  /**
   * The edition of the rules that new runs get. A change to what a move does raises it, and the
   * game goes on playing earlier editions as they were.
   */
  readonly edition: number;
  /** Bring a saved run up to date, where the game's moves or its part of the setup have changed. */
  readonly upgrades?: readonly Upgrade[];
  start(setup: Setup, edition: number): State;
  /** Returns undefined when the move is not legal. */
  play(state: State, move: Move, at: number): State | undefined;
  /**
   * Lets time pass: a countdown runs out, cards turn back, the snake steps.
   * Returns the same object when nothing happened, so that nothing is redrawn.
   */
  advance(state: State, to: number): State;
  status(state: State): Status;
}
