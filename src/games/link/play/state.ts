import * as v from 'valibot';
import type { PictureSetId } from '../../../core/pictures';
import { type Schema, idSchema, listOf, wholeNumber } from '../../../core/schemas';
import { type Board, MAX_SIDE, type Pair } from '../board/board';
import type { Deal } from '../deal/dealer';
import type { Clocks } from './countdown';
import { RULES, type Rule } from '../board/movement';
import { readBoard } from '../board/notation';
import { type Combo, type History, type PairStep, pairsIn } from './history';
import type { Terms } from './terms';

/** A longer game has no review. */
export const MOST_REVIEWED_MOVES = 1000;

type Proof = readonly Pair[];

/** What every Link mode starts from. The board is in the notation. */
export interface LinkSetup {
  readonly board: string;
  readonly rule: Rule;
  readonly pictures: PictureSetId;
  /** The dealer's way to clear it. */
  readonly proof?: Proof;
  /** The player had help on this board in an earlier attempt. */
  readonly helped?: boolean;
}

/** A `proof` clears the board that the move leaves. */
export type LinkMove =
  | { readonly type: 'pair'; readonly pair: Pair }
  | {
      readonly type: 'hint';
      readonly pair: Pair;
      readonly proof?: Proof;
      readonly isUnasked?: true;
    }
  | { readonly type: 'shuffle'; readonly board: string; readonly proof?: Proof }
  | { readonly type: 'rewind'; readonly pairs: number; readonly proof?: Proof }
  | { readonly type: 'undo' | 'redo' | 'extra-time' | 'help' };

export interface LinkState {
  readonly terms: Terms;
  readonly rule: Rule;
  readonly board: Board;
  readonly tilesLeft: number;
  readonly isDeadEnd: boolean;
  readonly history: History;
  /** The boards of this run that came with a proof, oldest first. None has been checked. */
  readonly proofs: readonly Deal[];
  readonly score: number;
  /** What Undo took back beyond a score of 0. The next pairs pay it first. */
  readonly pointsOwed: number;
  readonly coins: number;
  readonly combo: Combo;
  /** The longest combo that was played, even if its pairs were taken back. */
  readonly recordCombo: number;
  readonly deadline: Clocks;
  readonly timedOut: boolean;
  readonly hint: Pair | undefined;
  readonly helped: boolean;
  /** A pair has been played, even if it was taken back. */
  readonly hasPaired: boolean;
  /** The fewest tiles that the board has had. Only a pair that goes below it gives time. */
  readonly fewestTiles: number;
  /** The points for the seconds that were left when the board was cleared. */
  readonly timeBonus: number;
}

const boardSchema = v.pipe(
  v.string(),
  v.check((text) => !('fault' in readBoard(text))),
);
const placeSchema = wholeNumber(0, MAX_SIDE * MAX_SIDE - 1);
export const pairSchema = v.strictTuple([placeSchema, placeSchema]);
const proof = v.optional(listOf(pairSchema, (MAX_SIDE * MAX_SIDE) / 2));

export const LINK_SETUP_ENTRIES = {
  board: boardSchema,
  rule: v.picklist(RULES),
  pictures: idSchema,
  proof,
  helped: v.optional(v.boolean()),
};

export const linkMoveSchema: Schema<LinkMove> = v.union([
  v.object({ type: v.literal('pair'), pair: pairSchema }),
  v.object({
    type: v.literal('hint'),
    pair: pairSchema,
    proof,
    isUnasked: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal('shuffle'), board: boardSchema, proof }),
  v.object({ type: v.literal('rewind'), pairs: wholeNumber(1), proof }),
  v.object({ type: v.picklist(['undo', 'redo', 'extra-time', 'help']) }),
]);

/** The pairs that led to the present board, oldest first. */
export const pairsPlayed = ({ history }: LinkState): PairStep[] => pairsIn(history.done);

/** Infinite where time never runs out. */
export const timeLeft = (state: LinkState, now: number): number =>
  Math.max(0, state.deadline.own - now);

/** The same for every attempt at one board, in any mode. */
export const nameOfBoard = ({ rule, board }: Pick<LinkSetup, 'rule' | 'board'>): string =>
  `${rule}/${board}`;
