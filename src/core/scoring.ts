import type { Position } from './run';

/** What a game is worth in the records. */
export interface Scoring<Setup = unknown, State = unknown, Move = unknown> {
  outcome(position: Position<Setup, State, Move>): Outcome;
  /** Asked at every pause, and however a board ends or gives way. */
  feats?(position: Position<Setup, State, Move>): Feats;
  /** Whether the game has been more than looked at, and counts if it is abandoned. Without it, any move does. */
  hasBegun?(position: Position<Setup, State, Move>): boolean;
}

/** What a finished game adds to the records. */
export interface Outcome {
  /** Games with the same category compete for one best, such as `classic/doubled`. */
  readonly category: string;
  readonly won: boolean;
  /** Whether it has a time, where that differs from `won`: a second place has, and a win by tiles has not. */
  readonly cleared?: boolean;
  readonly timeMs: number;
  /** A fair time for its board, by which times on different boards can be compared. */
  readonly parMs?: number;
  readonly score?: number;
  readonly stars?: number;
  readonly day?: ClearedDay;
  /** Which of its category's numbered boards it was, where there are too many for a tally each. */
  readonly inSeries?: { readonly number: number; readonly stars: number };
  /** Set if the game competes for its category's top ten, with what that list shows besides. */
  readonly ranked?: { readonly level?: number; readonly combo?: number; readonly hand?: string[] };
}

/** Figures that badges need and that no result keeps, by name. The highest of each stands. */
export type Feats = Record<string, number>;

/** The calendar day that a game clears. */
export interface ClearedDay {
  readonly date: string;
  /** It was begun on that day. */
  readonly onTime: boolean;
  /** The zone that it was begun in, if that is known. */
  readonly zone?: number;
  readonly helped: boolean;
  /** From 1 for bronze to 3 for gold. */
  readonly medal: number;
}

export function hasBegun(scoring: Scoring, position: Position<unknown, unknown, unknown>): boolean {
  return scoring.hasBegun?.(position) ?? position.run.moves.length > 0;
}
