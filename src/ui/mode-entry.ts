import type { TemplateResult } from 'lit';
import type { Mode } from '../core/mode';
import type { Records, Tally } from '../store/formats/records';
import type { GameStore } from '../store/game-store';
import type { Services } from './base/context';
import type { Stat } from './kit/stat-list';
import type { Presentation } from './play/presentation';

/** All that the shell knows of a mode. It is in the first download, and loads the rest on demand. */
export interface ModeEntry {
  /** The mode's id, its folder and its address. */
  readonly id: string;
  readonly emblem: string;
  name(): string;
  readonly card?: MenuCard;
  /** A figure for the top of the menu. */
  trophy?(store: GameStore): { readonly count: number; readonly words: string };
  /** A link under More. */
  readonly menuLink?: { readonly address: string; readonly icon: string; label(): string };
  /** The second line of Start playing, which leads to the first mode that has one. */
  invitation?(): string;
  /** Whether this release can continue a variant. A later one may have saved a level it lacks. */
  hasVariant?(variant: string): boolean;
  /** Cleans what follows `#/<id>/` in an address, where that is more than words and numbers. */
  readonly cleanVariant?: (arrived: string) => Promise<string>;
  /** Its screens other than the game in play. */
  readonly routes?: readonly Route[];
  presentation(services: Services): Promise<Presentation>;
  help?(): Promise<{ help: ModeHelp }>;
  records?(): Promise<{ records: ModeRecords }>;
}

export interface MenuCard {
  /** A row for what is new each day, a large card, or a place under More. */
  readonly group: 'today' | 'large' | 'more';
  /** Of the patch behind its emblem. */
  readonly hue: number;
  /** The card's second line. */
  blurb(store: GameStore): string;
  /** Whether each of the last days was played, today last. */
  days?(store: GameStore): boolean[];
  /** Where it leads when no game is unfinished, if not straight to a new one. */
  address?(store: GameStore): string | undefined;
}

export interface Route<Loaded = unknown> {
  /** Matches what follows `#/`. Its one group, if any, is handed to `render`. */
  readonly pattern: RegExp;
  load?(services: Services): Promise<Loaded>;
  render(detail: string, loaded: Loaded): TemplateResult;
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
}

export interface ModeRecords {
  /** Without it, each category has a line that is named after its options. */
  lines?(records: Records): RecordLine[];
  /** A figure for the top of Records. */
  headline?(records: Records): Stat & { readonly emblem: string };
  /** A figure for the summary of a backup. */
  backupStat?(records: Records): Stat;
}

export function modeName(modes: readonly ModeEntry[], id: string): string {
  return modes.find((entry) => entry.id === id)?.name() ?? id;
}

export async function loadMode(services: Services, id: string): Promise<Mode | undefined> {
  return (await services.modes.find((entry) => entry.id === id)?.presentation(services))?.mode;
}
