import type { Mode } from '../../core/mode';
import type { PictureSet } from '../../core/pictures';
import type { Position } from '../../core/run';
import type { Session } from '../../store/session';
import type { Background } from '../../store/settings';
import type { Pictures } from '../base/pictures';
import type { Action } from '../parts/sheet';
import type { Stat } from '../parts/stat-list';

/** What the result sheet shows when a board has ended. */
export interface Result {
  readonly title: string;
  readonly lead?: string;
  readonly stars?: number;
  /** A picture above the title, where there are no stars. */
  readonly emblem?: string;
  readonly stats: readonly Stat[];
  readonly details?: unknown;
  readonly isGrand?: boolean;
  /** The board makes room, so that the sheet hides none of it. For a result without figures. */
  readonly isDocked?: boolean;
  readonly primary: Action;
  readonly actions?: readonly Action[];
}

/** Takes the place of the sheet, or of the whole screen, until it calls `close`. */
export interface Interlude {
  /** Its code, which must have loaded before it shows. */
  readonly code?: Promise<unknown>;
  readonly coversScreen?: boolean;
  render(close: () => void, pictures: Pictures): unknown;
}

/** What a mode's buttons can ask of the play screen. */
export interface Controls {
  /** Starts another game of this mode, once this one is over. */
  startAgain(variant?: string): void;
  show(interlude: Interlude): void;
}

/** How one mode appears in the play screen, which knows no mode by name. */
export interface Presentation<Setup = unknown, State = unknown, Move = unknown> {
  readonly mode: Mode<Setup, State, Move>;
  /** Where to go when no game is saved, for a mode that cannot start without choices. */
  readonly setupAddress?: string;
  /** Why an address of this mode cannot be opened. Without it, addresses have no variant. */
  refuse?(variant: string): string | undefined;
  /** Whether an unfinished game gives way to a new one, without asking. */
  isStale?(position: Position<Setup, State, Move>): boolean;
  pictures?(setup: Setup): PictureSet;
  background?(setup: Setup): Background;
  screen(session: Session<Setup, State, Move>, pictures: Pictures): unknown;
  /** What Restart would cost, where that is more than the board's progress. */
  restartWarning?(session: Session<Setup, State, Move>): string | undefined;
  pauseActions?(session: Session<Setup, State, Move>, controls: Controls): Action[];
  result(session: Session<Setup, State, Move>, controls: Controls): Result;
}
