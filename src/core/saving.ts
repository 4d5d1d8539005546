import type { Upgrade } from './format';
import type { Game } from './game';
import type { Schema } from './schemas';

/** How a mode's games are kept: the shape of a save, and the slot that it lies in. */
export interface Saving<Setup = unknown, State = unknown, Move = unknown> {
  /** Names the mode in addresses and saves. */
  readonly id: string;
  readonly game: Game<Setup, State, Move>;
  readonly setupSchema: Schema<Setup>;
  readonly moveSchema: Schema<Move>;
  /** Bring a saved run up to date, where the mode's part of the setup has changed. */
  readonly upgrades?: readonly Upgrade[];
  /** The variant in a game's address, for a mode whose addresses name one. */
  variantOf?(setup: Setup): string;
  /** Each variant has a save slot of its own. Without it, the whole mode has one. */
  readonly slotPerVariant?: {
    /** Whether this release has a variant. A later one may have saved a level that it lacks. */
    exists(variant: string): boolean;
    /** Whether the save goes once its result has been left, because such slots would pile up. */
    isForgottenOnceOver(setup: Setup): boolean;
  };
}
