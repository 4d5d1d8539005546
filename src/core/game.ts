export type Status = 'playing' | 'won' | 'lost';

/** The rules of one game: pure functions over immutable state. Times are milliseconds of play. */
export interface Game<Setup, State, Move> {
  start(setup: Setup): State;
  /** Returns undefined when the move is not legal. */
  play(state: State, move: Move, at: number): State | undefined;
  /**
   * Lets time pass: a countdown runs out, cards turn back, the snake steps.
   * Returns the same object when nothing happened, so that nothing is redrawn.
   */
  advance(state: State, to: number): State;
  status(state: State): Status;
}
