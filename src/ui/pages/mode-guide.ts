import type { RankedGame, Records, RecordedGame, Tally } from '../../store/formats/records';
import type { GameStore } from '../../store/game-store';
import type { Background } from '../../store/settings';
import type { Collection } from '../album/collection';
import type { PictureSource } from '../kit/look/pictures';
import type { Stat } from '../kit/parts/stat-list';
import type { Column } from '../kit/parts/top-ten';

/** What a mode has to say in Help, in Records and in the Album. */
export interface ModeGuide {
  readonly help?: ModeHelp;
  readonly records?: ModeRecords;
  readonly collection?: Collection;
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
  readonly topColumns?: readonly Column[];
  /** Its boards take about as long as each other, whatever their pars say. */
  readonly hasLikeBoards?: boolean;
  /** Oldest first. */
  readonly recent: readonly RecordedGame[];
}

export interface ModeRecords {
  /** Without it, each category has a line that is named after its options. */
  lines?(records: Records): RecordLine[];
  /** A figure for the top of Records. */
  headline?(records: Records): Stat & { readonly emblem: string };
  /** Further figures for its own card there. */
  stats?(records: Records): Stat[];
  /** A card of its own, above those of the modes. */
  card?(store: GameStore): unknown;
  /** A figure for the summary of a backup. */
  backupStat?(records: Records): Stat;
}
