import type { THEMED_SETS } from '../../core/pictures.ts';

export type ThemedSet = (typeof THEMED_SETS)[number];

/** One picture set as the app fetches it. Every list is in the order of the faces. */
export interface PictureFile {
  readonly set: ThemedSet | 'mahjong';
  /** Standalone SVG documents. */
  readonly drawings: readonly string[];
  /** In English. The other languages bring their own. */
  readonly names: readonly string[];
  /** The pastel at the foot of each face's tile, as `#rrggbb`. It fades up to ivory. */
  readonly tints: readonly string[];
  /** Where a face has several drawings: for each face, their places in `drawings` and `tints`. */
  readonly copies?: readonly (readonly number[])[];
  /** A drawing's side as a share of a cell's, if not the usual. */
  readonly share?: number;
  /** Every drawing has a dark edge of its own. */
  readonly isInked?: boolean;
}
