import type { RankedGame, Records, Tally } from '../store/formats/records';
import type { GameStore } from '../store/game-store';
import type { Stat } from './kit/stat-list';
import type { ModeEntry } from './mode-entry';

/** How a mode appears on the menu, in Help and in Records. It comes with the menu, not with a board. */
export interface ModeListing {
  readonly emblem: string;
  name(): string;
  readonly card?: MenuCard;
  /** A figure for the top of the menu. */
  trophy?(store: GameStore): { readonly count: number; readonly words: string };
  /** A link under More. */
  readonly menuLink?: { readonly address: string; readonly icon: string; label(): string };
  /** The second line of Start playing, which leads to the first mode that has one. */
  invitation?(): string;
  help?(): Promise<{ help: ModeHelp }>;
  records?(): Promise<{ records: ModeRecords }>;
}

export type ListedMode = ModeEntry & ModeListing;

/** How the last days went. */
export interface CardWeek {
  readonly caption: string;
  /** Today last. */
  readonly medals: readonly ('bronze' | 'silver' | 'gold' | undefined)[];
}

export interface MenuCard {
  /** A row for what is new each day, a large card, or a place under More. */
  readonly group: 'today' | 'large' | 'more';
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
  points(): string[];
  /** Its line under Keyboard. */
  keys?(): string;
}

/** One way that a mode was played, and how that went. */
export interface RecordLine extends Tally {
  readonly name: string;
  readonly top?: readonly RankedGame[];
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
