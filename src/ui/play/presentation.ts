import type { Match } from '../../core/match';
import type { Mode } from '../../core/mode';
import type { PictureSetId } from '../../core/pictures';
import type { Tally } from '../../store/formats/records';
import type { LoadedGame } from '../../store/formats/saved-game';
import type { Pictures } from '../kit/look/pictures';
import type { Action } from '../kit/parts/action';
import type { Stat } from '../kit/parts/stat-list';
import type { ShownPiece } from '../album/postcards/postcard';
import type { PlayedBoard } from './link/played-board';

/** What the result sheet shows when a board has ended. */
export interface Result {
  readonly title: string;
  readonly lead?: string;
  readonly stars?: number;
  /** A picture above the title, where there are no stars. */
  readonly emblem?: string;
  readonly stats: readonly Stat[];
  /** Calm play leaves out the lead and the figures, and has these in their place. */
  readonly gains?: { readonly lead?: string; readonly stats?: readonly Stat[] };
  readonly details?: unknown;
  /** Follows the details, or on a low screen stands beside them. */
  readonly aside?: unknown;
  /** The piece of a postcard that the board stands for. */
  readonly piece?: ShownPiece;
  /** It is kept for Review. */
  readonly played?: PlayedBoard;
  readonly isGrand?: boolean;
  /** The board makes room, so that the sheet hides none of it. For a result without figures. */
  readonly isDocked?: boolean;
  readonly primary: Action;
  /** Another way on, on a line of its own. */
  readonly secondary?: Action;
  readonly actions?: readonly Action[];
  /** What Back does, if not to leave for the menu. */
  readonly dismiss?: () => void;
}

/** Takes the place of the sheet, or of the whole screen, until it calls `close`. */
export interface Overlay {
  readonly coversScreen?: boolean;
  render(close: () => void, pictures: Pictures): unknown;
}

/** What a mode's buttons can ask of the play screen. */
export interface Controls {
  /** Starts another game of this mode, in place of this one. */
  startAgain(variant?: string): void;
  /** Starts another game from this one's starting position. */
  startSameAgain(): void;
  startNextBoard(): void;
  show(overlay: Overlay): void;
}

/** The saved game, a new one, or another screen. */
export type Arrival = 'resume' | 'start' | { readonly address: string };

export interface EndedGame<Setup, State, Move> {
  /** As the records know it. */
  readonly id: string;
  readonly match: Match<Setup, State, Move>;
  /** The record that stood before it. */
  readonly tallyBefore: Tally | undefined;
}

/** How one mode appears in the play screen, which knows no mode by name. */
export interface Presentation<Setup = unknown, State = unknown, Move = unknown> {
  readonly mode: Mode<Setup, State, Move>;
  /** Where to go when no game is saved, for a mode that cannot start without choices. */
  readonly setupAddress?: string;
  /** Several people play at once, so one player's Pause is news to the others. */
  readonly isShared?: boolean;
  /** It is always calm, and can be neither restarted nor given up. */
  readonly isGentle?: boolean;
  /** Whether a game has no countdown and no rival, so that Calm play applies to it. */
  isUnhurried?(match: Match<Setup, State, Move>): boolean;
  /** Why an address of this mode cannot be opened. Without it, addresses have no variant. */
  refuse?(variant: string): string | undefined;
  /** What its address opens today, for a mode in which that depends on the date. */
  arrival?(saved: LoadedGame<Setup, State, Move> | undefined, variant: string): Arrival;
  /** A sheet in the place of the pause sheet, for a saved game that may not be the one wanted. */
  offer?(match: Match<Setup, State, Move>, controls: Controls): unknown;
  pictures?(setup: Setup): PictureSetId;
  /** The faces that it uses. Without it, any. */
  faces?(setup: Setup): readonly number[];
  /** Its board came from someone else, and is played with a built-in set as they played it. */
  readonly isSent?: boolean;
  /** The custom properties that paint its table, unless the player has chosen one. */
  table?(setup: Setup): string;
  screen(match: Match<Setup, State, Move>, pictures: Pictures, isCalm: boolean): unknown;
  readonly sheets: Sheets<Setup, State, Move>;
}

/** What one mode has to say in the sheets that all share. */
export interface Sheets<Setup = unknown, State = unknown, Move = unknown> {
  /** What Restart would cost, where that is more than the board's progress. */
  restartWarning?(match: Match<Setup, State, Move>): string | undefined;
  /** What giving up would cost, where that is more than the game. */
  giveUpWarning?(match: Match<Setup, State, Move>): string | undefined;
  pauseActions?(match: Match<Setup, State, Move>, controls: Controls): Action[];
  result(ended: EndedGame<Setup, State, Move>, controls: Controls): Result;
}
