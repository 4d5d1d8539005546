import type { RankedGame, Records, Result, Tally } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import type { Background } from '../../store/settings';
import type { Badge } from '../album/badge';
import type { PictureSource } from '../kit/look/pictures';
import type { Stat } from '../kit/parts/stat-list';
import type { ModeEntry } from './mode-entry';
import type { Landscape } from '../album/postcards/landscape';
import type { Postcard } from '../album/postcards/postcard';

/** How a mode appears on the menu, in Help, Records and the Album. It comes with the menu, not with a board. */
export interface ModeListing {
  readonly emblem: string;
  name(): string;
  readonly card?: MenuCard;
  /** Its stars, which stand at the top of the menu and open rewards. */
  trophy?(store: GameStore): { readonly count: number; readonly words: string };
  /** A link under More. */
  readonly menuLink?: { readonly address: string; readonly icon: string; label(): string };
  /** Where Start playing leads, and its second line. The latest played of the modes with one wins, or else the first. */
  invitation?(store: GameStore): { readonly words: string; readonly variant?: string };
  readonly postcards?: ModePostcards;
  badges?(): Promise<{ badges: readonly Badge[] }>;
  help?(): Promise<{ help: ModeHelp }>;
  records?(): Promise<{ records: ModeRecords }>;
}

export type ListedMode = ModeEntry & ModeListing;

export interface ModePostcards {
  /** Those that the Album always shows. */
  named(records: Records): Postcard[];
  /** Those beyond them that have a piece, the latest first. */
  further(records: Records): Postcard[];
  onMenu(store: GameStore): Landscape;
}

/** How the last days went. */
export interface CardWeek {
  readonly caption: string;
  /** Today last. */
  readonly medals: readonly ('bronze' | 'silver' | 'gold' | undefined)[];
}

export interface MenuCard {
  /** A row of its own, a large card, or a place under More. */
  readonly group: 'row' | 'large' | 'more';
  /** Of the patch behind its emblem. */
  readonly hue: number;
  /** The card's second line. */
  blurb(store: GameStore): string;
  week?(store: GameStore): CardWeek;
  /** Where it leads when no game is unfinished, if not straight to a new one. */
  address?(store: GameStore): string | undefined;
}

export interface ModeHelp {
  /** It is not played by Link's rules. */
  readonly hasOwnRules?: boolean;
  /** The table under its picture, if not the felt. */
  readonly background?: Background;
  /** Shows the mode's idea. It is only looked at, so the points must say the same. */
  picture(source: PictureSource): unknown;
  /** The first is always shown, and the others are folded away. */
  points(): string[];
  /** More pictures, after the folded points. */
  guide?(): unknown;
  /** Its line under Keyboard. */
  keys?(): string;
}

/** One way that a mode was played, and how that went. */
export interface RecordLine extends Tally {
  readonly name: string;
  readonly top?: readonly RankedGame[];
  /** Its boards take about as long as each other, whatever their pars say. */
  readonly hasLikeBoards?: boolean;
  /** Oldest first. */
  readonly recent: readonly Result[];
}

export interface ModeRecords {
  /** Without it, each category has a line that is named after its options. */
  lines?(records: Records): RecordLine[];
  /** A figure for the top of Records. */
  headline?(records: Records): Stat & { readonly emblem: string };
  /** Further figures for its own card there. */
  stats?(records: Records): Stat[];
  /** A figure for the summary of a backup. */
  backupStat?(records: Records): Stat;
}

export function modeName(modes: readonly ListedMode[], id: string): string {
  return modes.find((entry) => entry.id === id)?.name() ?? id;
}
