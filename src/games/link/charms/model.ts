// The things that the rules of Charms speak of. They refer to one another, so they share a file.

import type { Board, Pair } from '../board/board';
import type { Point } from '../board/links';
import type { Laws } from './laws';

export type Rarity = 'common' | 'uncommon' | 'rare';
export type Family = 'shape' | 'place' | 'length' | 'sequence' | 'growth' | 'treat';

/** Charms act on a link's sum in this order, whichever was taken first. */
export const GAINS = ['points', 'multiplier', 'times'] as const;

export type Gain = (typeof GAINS)[number];

/** A pair that can be linked, as charms see it. */
export interface Link {
  /** The lower place first. */
  readonly pair: Pair;
  readonly route: readonly Point[];
  readonly steps: number;
  readonly turns: number;
  readonly isOutside: boolean;
  /** A wild tile takes the other's. */
  readonly face: number;
  /** It uses up none of the board's links. */
  readonly isFree: boolean;
}

export interface Charm {
  readonly family: Family;
  readonly rarity: Rarity;
  /** The number in its sentence, as it is taken and after each upgrade. */
  readonly amounts: readonly number[];
  /** Which part of a link's sum it changes, and by how much. With 0 it does not fire. */
  readonly scores?: readonly [Gain, (link: Link, board: CharmBoard, charm: ActiveCharm) => number];
  /** Whether the link could not have been made without it, so that all its worth is the charm's. */
  readonly allows?: (link: Link, board: CharmBoard, charm: ActiveCharm) => boolean;
  /** What a board adds to its growth, by the links made so far and, once it is won, those to spare. */
  readonly grows?: (made: readonly Link[], spare?: number) => number;
  /** What it gives every link, once it has grown so much. */
  readonly grownTo?: (growth: number, amount: number) => number;
  readonly bends?: (amount: number, laws: Laws) => Partial<Laws>;
  /** A further pair that goes with the link. */
  readonly clears?: (link: Link, board: CharmBoard) => Pair | undefined;
  /** The places of the tiles that the link gilds. */
  readonly gilds?: (link: Link, board: CharmBoard, amount: number) => number[];
}

/** A charm at work on one board. */
export interface ActiveCharm {
  readonly id: string;
  readonly does: Charm;
  readonly amount: number;
  /** What it has grown by on earlier boards. */
  readonly growth: number;
}

export interface GildedTile {
  readonly tileId: number;
  /** The charm whose gold it is. */
  readonly by: string;
}

/** One board of a run, as it stands. */
export interface CharmBoard {
  readonly laws: Laws;
  /** In the order in which they act. */
  readonly charms: readonly ActiveCharm[];
  readonly isGuarded: boolean;
  readonly tiles: Board;
  readonly gilded: readonly GildedTile[];
  /** Oldest first. */
  readonly made: readonly Link[];
  readonly linksLeft: number;
  readonly score: number;
}
