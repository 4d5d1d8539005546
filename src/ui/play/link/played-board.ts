import type { Progress } from '../../../core/mode';
import type { TimedMove } from '../../../core/run';
import type { LinkPosition } from '../../../games/link/play/link-mode';
import type { LinkMove } from '../../../games/link/play/state';

export const REVIEW_ADDRESS = '#/review';

/** Somebody who played the board side by side with others. */
export interface Sharer {
  readonly name: string;
  readonly moves: readonly TimedMove<LinkMove>[];
  readonly tilesLeft?: number;
}

/** A board of Link that has ended, as Review needs it. */
export interface PlayedBoard extends Pick<Progress, 'level' | 'date'> {
  readonly mode: string;
  readonly position: LinkPosition;
  /** What its time competes in, unless others had a hand in it. */
  readonly category?: string;
  readonly comesAgain?: boolean;
  /** Its pairs may be another's. */
  readonly isShared?: boolean;
  /** What else the player should know before reviewing it. */
  readonly warning?: string;
  /** The player first. */
  readonly sharers?: readonly Sharer[];
}
