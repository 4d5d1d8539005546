import type { TemplateResult } from 'lit';
import type { Mode } from '../../core/mode';
import type { GameStore } from '../../store/game-store';
import type { Album, AlbumPart } from '../album/album';
import type { Services } from '../kit/services';
import type { DayBoards } from '../play/link/day-boards';
import type { Presentation } from '../play/presentation';
import type { ModeGuide } from './mode-guide';

/** The services, with the modes and all that is gathered from them. */
export interface App extends Services {
  /** In the order of the menu. */
  readonly modes: readonly ModeEntry[];
  readonly album: Album;
  loadGuides(): Promise<(mode: string) => ModeGuide>;
}

/** Where a mode stands on the menu: at the top, or with those of its mood. */
export type Shelf = 'top' | 'together' | 'take-your-time' | 'be-quick' | 'at-ease';

/** A mode as the shell and the menu know it. It loads its game on demand. */
export interface ModeEntry extends AlbumPart {
  /** The mode's id, its folder and its address. */
  readonly id: string;
  readonly shelf: Shelf;
  /** Without one, the mode is on its shelf only while it has an unfinished game. */
  readonly card?: MenuCard;
  /** A button in the bar at the foot of the menu. */
  readonly page?: { readonly address: string; readonly icon: string; name(): string };
  /** Where Start playing leads, and its second line. The latest played of the modes with one wins, or else the first. */
  invitation?(store: GameStore): { readonly words: string; readonly variant?: string };
  /** Whether this release can continue a variant. A later one may have saved a level it lacks. */
  hasVariant?(variant: string): boolean;
  /** Cleans what follows `#/<id>/` in an address, where that is more than words and numbers. */
  readonly cleanVariant?: (arrived: string) => Promise<string>;
  /** Its screens other than the game in play. */
  readonly routes?: readonly Route[];
  dayBoards?(app: App): Promise<DayBoards>;
  /** Missing for a mode that has no saved game, and only screens of its own. */
  presentation?(app: App): Promise<Presentation>;
}

export interface Route<Loaded = unknown> {
  /** Matches what follows `#/`. Its one group, if any, is handed to `render`. */
  readonly pattern: RegExp;
  load?(app: App): Promise<Loaded>;
  render(detail: string, loaded: Loaded, app: App): TemplateResult;
}

/** How the last days went. */
export interface CardWeek {
  readonly caption: string;
  /** Today last. */
  readonly medals: readonly ('bronze' | 'silver' | 'gold' | undefined)[];
}

export interface MenuCard {
  /** The card's second line. */
  blurb(store: GameStore): string;
  week?(store: GameStore): CardWeek;
  /** How much of the mode is done, from 0 to 1. */
  share?(store: GameStore): number;
  /** Where it leads when no game is unfinished, if not straight to a new one. */
  address?(store: GameStore): string | undefined;
}

export function modeName(modes: readonly ModeEntry[], id: string): string {
  return modes.find((entry) => entry.id === id)?.name() ?? id;
}

export async function loadMode(app: App, id: string): Promise<Mode | undefined> {
  return (await app.modes.find((entry) => entry.id === id)?.presentation?.(app))?.mode;
}

export async function loadDayBoards(app: App): Promise<DayBoards | undefined> {
  return app.modes.find((entry) => entry.dayBoards)?.dayBoards?.(app);
}
