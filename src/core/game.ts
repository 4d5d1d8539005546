import type { Upgrade } from './format';
import type { Schema } from './schemas';

export type Status = 'playing' | 'won' | 'lost';

/**
 * The rules of one game: pure functions over immutable state. Times are milliseconds of play.
 * Prices, points and times are **terms**. A run stores those that it began on, and `start` hands
 * them to the state, so tuning them changes no saved game.
 */
export interface Game<Setup, State, Move, Terms = unknown> {
  /** The terms of a run that begins today. */
  termsFor(setup: Setup): Terms;
  readonly termsSchema: Schema<Terms>;
  /** Bring a saved run up to date, where the game's moves, terms or part of the setup have changed. */
  readonly upgrades: readonly Upgrade[];
  start(setup: Setup, terms: Terms): State;
  /** Returns undefined when the move is not legal. */
  play(state: State, move: Move, at: number): State | undefined;
  /**
   * Lets time pass: a countdown runs out, cards turn back, the snake steps.
   * Returns the same object when nothing happened, so that nothing is redrawn.
   */
  advance(state: State, to: number): State;
  status(state: State): Status;
}
