import type { Rule } from '../../../games/link/board/movement';
import ladder from './ladder.json';

export interface Rung {
  readonly rule: Rule;
  /** In the notation. */
  readonly board: string;
}

/** Puzzle 1 comes first. JSON cannot say that a string is a rule, so a test checks that. */
export const LADDER = ladder as readonly Rung[];
