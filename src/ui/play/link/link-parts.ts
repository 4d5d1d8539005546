import type { TemplateResult } from 'lit';
import type { Moved } from '../../../core/match';
import type { LinkController } from '../../../games/link/play/controller';
import type { LinkMatch } from '../../../games/link/play/link-mode';
import type { LinkMove, LinkState } from '../../../games/link/play/state';
import type { GameStore } from '../../../store/game-store';
import type { Ground } from '../../board/cell-grid';
import type { Pictures } from '../../kit/look/pictures';
import type { Tool } from '../game-frame';
import type { Presentation } from '../presentation';
import type { LinkSheetParts } from './link-sheets';

export type LinkPresentation<Setup, State = LinkState> = Presentation<Setup, State, LinkMove>;

type Passed = 'setupAddress' | 'refuse' | 'arrival' | 'offer' | 'table' | 'isGentle';

/** What a sheet over the board needs from the screen. */
export interface ShownBoard {
  readonly controller: LinkController;
  readonly pictures: Pictures;
  readonly isTurned: boolean;
  readonly cover: (isCovered: boolean) => void;
  readonly restart: () => void;
}

/** Words for the line under the board, and the places of any tiles that they point to. */
export interface GuideLine {
  readonly words: string;
  readonly places?: readonly number[];
}

/** Speaks of the tiles on a board, whatever the mode. */
export interface Guide {
  line(state: LinkState, store: GameStore): GuideLine | undefined;
  /** Hears of each move, and answers with any news of it. */
  follow(moved: Moved<LinkState, LinkMove>, store: GameStore): string | undefined;
}

/** Bright surroundings for a board, in the place of the table. */
export interface Scenery {
  /** A CSS background for the screen. One that the player has chosen wins. */
  readonly backdrop: string;
  ground(state: LinkState): Ground;
  /** What lies on the board's tray. */
  render(shown: {
    state: LinkState;
    isTurned: boolean;
    hasBackdrop: boolean;
    pictures: Pictures;
  }): unknown;
}

/** What a Link mode has to say for itself; the rest is shared. */
export interface LinkParts<Setup, State = LinkState> extends Pick<
  LinkPresentation<Setup, State>,
  Passed
> {
  /** The player is up against a ghost, so Calm play does not apply. */
  readonly hasRival?: boolean;
  scenery?(setup: Setup): Scenery;
  heading(setup: Setup): string;
  /** Stands under the heading. */
  detail(match: LinkMatch<Setup, State>, isTurned: boolean): unknown;
  /** Stands under the score, in the place of that word. */
  scoreCaption?(setup: Setup): string | undefined;
  /** Fills the frame's `figure` slot, unless play is calm. */
  figure?(match: LinkMatch<Setup, State>): TemplateResult;
  /** Takes the place of the usual bar. */
  bar?(match: LinkMatch<Setup, State>): unknown;
  /** A line that is shown until the first pair. */
  opening?(setup: Setup, isTurned: boolean): string | undefined;
  /** A line about a move, in the place of the usual one. */
  news?(moved: Moved<State, LinkMove>): string | undefined;
  readonly guide?: Guide;
  tools(controller: LinkController, match: LinkMatch<Setup, State>): Tool[];
  atDeadEnd?(board: ShownBoard): TemplateResult;
  readonly sheets: LinkSheetParts<Setup, State>;
}
