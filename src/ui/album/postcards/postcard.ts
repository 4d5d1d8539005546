import type { GameStore } from '../../../store/game-store';
import type { Landscape } from './landscape';

export const PIECES = 10;
export const STARS_PER_PIECE = 3;
export const STARS_FOR_FRAME = PIECES * STARS_PER_PIECE;

export interface Postcard {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  landscape(): Landscape;
  /** The stars of the board that gives each piece. With none, the piece is missing. */
  readonly stars: readonly number[];
  /** The name of the board that gives the first piece. */
  firstBoard(): string;
  /** The board that gives a piece. */
  boardOf(piece: number, store: GameStore): { readonly address: string; readonly label: string };
}

/** A piece on a result sheet. The postcard already has it. */
export interface ShownPiece {
  readonly postcard: Postcard;
  readonly index: number;
  /** The stars that its board had before this result. */
  readonly starsBefore: number;
  /** Whether its stars bring the next reward closer. */
  readonly countsForRewards: boolean;
}

export const pieceCount = ({ stars }: Postcard): number => stars.filter(Boolean).length;
export const starCount = ({ stars }: Postcard): number => stars.reduce((sum, each) => sum + each);
export const isWhole = (postcard: Postcard): boolean => pieceCount(postcard) === PIECES;
export const isFramed = (postcard: Postcard): boolean => starCount(postcard) === STARS_FOR_FRAME;

/** What a result has just finished, if anything. */
export function finishedBy({
  postcard,
  starsBefore,
}: ShownPiece): 'frame' | 'postcard' | undefined {
  if (isFramed(postcard) && starsBefore < STARS_PER_PIECE) return 'frame';
  return isWhole(postcard) && starsBefore === 0 ? 'postcard' : undefined;
}
