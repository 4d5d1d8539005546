import { FACES_PER_SET } from '../../../core/pictures';
import type { Size } from '../../../core/size';
import type { Rule } from '../board/movement';

export const SIZE: Size = { width: 6, height: 8 };

/** The face that links with any other. No board deals so many faces as to need it. */
export const WILD = FACES_PER_SET - 1;

/** The places of a pond: the two middle columns of the four middle rows. */
export const POND: readonly number[] = [14, 15, 20, 21, 26, 27, 32, 33];

/** How one board is dealt and played. The rank, the hand and a guardian each have a say. */
export interface Laws {
  readonly links: number;
  readonly faces: number;
  readonly rule: Rule;
  readonly stones: number;
  readonly frozenTiles: number;
  readonly gildedTiles: number;
  readonly wildTiles: number;
  readonly hasPond: boolean;
  readonly mostTurns: number;
  /** How many routes may turn three times. */
  readonly windingRoutes: number;
  /** How many short routes use up no link. */
  readonly freeLinks: number;
  readonly mostScoringSteps: number;
  readonly staysInside: boolean;
  /** A route may not turn as often as the last. */
  readonly variesTurns: boolean;
  /** The charm that has earned most does nothing. */
  readonly silencesBest: boolean;
  readonly liftsGuardian: boolean;
}

/** A route of at most this many steps can be a free link. */
export const FREE_STEPS = 3;

export const PLAIN_LAWS: Laws = {
  links: 10,
  faces: 8,
  rule: 'still',
  stones: 0,
  frozenTiles: 0,
  gildedTiles: 0,
  wildTiles: 0,
  hasPond: false,
  mostTurns: 2,
  windingRoutes: 0,
  freeLinks: 0,
  mostScoringSteps: Infinity,
  staysInside: false,
  variesTurns: false,
  silencesBest: false,
  liftsGuardian: false,
};
