import type { Rule } from '../../../games/link/board/movement';
import levels from './levels.json';

export interface Level {
  readonly rule: Rule;
  /** The dealt board, in the notation. */
  readonly board: string;
  /** The time to beat, in seconds. */
  readonly par: number;
}

/** Level 1 comes first. JSON cannot say that a string is a rule, so a test checks that. */
export const LEVELS = levels as readonly Level[];
