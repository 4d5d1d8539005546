import type { Game } from './game';

/** What one attempt at a board passes on to the next, so that none is a rehearsal. */
export interface Attempts<Setup = unknown, State = unknown, Move = unknown> {
  readonly game: Game<Setup, State, Move>;
  readonly help?: LastingHelp<Setup, State, Move>;
  /** Its times are ranked, so another try at a board that was not cleared goes on with the clock. */
  readonly carriesClock?: boolean;
  /** The day whose board it is. Until that is first cleared, its time runs on through every attempt. */
  dayOf?(setup: Setup): string | undefined;
}

/** For boards that can be played again: help in one attempt counts in the next. */
export interface LastingHelp<Setup, State, Move> {
  /** It counts only on the day on which it was given. */
  readonly lapses?: boolean;
  /** Tells one board from another. */
  boardOf(setup: Setup): string;
  isGivenBy(move: Move): boolean;
  wasGiven(state: State): boolean;
  marked(setup: Setup, isHelped: boolean): Setup;
}
