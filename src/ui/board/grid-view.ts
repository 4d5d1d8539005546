import { type Size, columnOf, rowOf } from '../../core/size';
import type { Spot } from '../painter/scene';

const LARGEST_CELL_PX = 88;
/** For a smaller gain than this, a shape stays upright and tiles fall downwards. */
const WORTH_TURNING = 1.05;

/** The lane for outside routes is this many cells wide, unless that would make cells too small. */
const LANE_CELLS = 0.4;
const NARROWEST_LANE_PX = 4;
const THUMB_PX = 44;

export interface Fit {
  readonly largestPx?: number;
  readonly isTurned?: boolean;
  readonly isMirrored?: boolean;
  readonly hasLane?: boolean;
  /** Nobody taps it, so its lane never gives way. */
  readonly isPicture?: boolean;
}

/** How a grid lies on the screen. Turned, it is a quarter anticlockwise: its top is at the left. */
export class GridView {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly size: Size,
    readonly isTurned = false,
    readonly cellPx = 0,
    /** From left to right on the screen, turned or not. */
    readonly isMirrored = false,
  ) {
    this.columns = isTurned ? size.height : size.width;
    this.rows = isTurned ? size.width : size.height;
  }

  /** The view with the largest cells. Unless it is told, it is turned only to make them larger. */
  static fitting(size: Size, room: Size, fit: Fit = {}): GridView {
    const lying = (isTurned: boolean, hasLane = fit.hasLane): GridView =>
      new GridView(size, isTurned).refitted(room, { ...fit, hasLane });
    const gains = (hasLane?: boolean): boolean =>
      lying(true, hasLane).cellPx > lying(false, hasLane).cellPx * WORTH_TURNING;
    // The lane alone is no reason to turn.
    return lying(fit.isTurned ?? (gains() && gains(false)));
  }

  /** This view with the largest cells that fit a room. */
  private refitted(room: Size, fit: Fit): GridView {
    const { largestPx = LARGEST_CELL_PX, hasLane = true, isPicture } = fit;
    const cellBeside = (cells: number, px: number): number =>
      Math.min(
        (room.width - 2 * px) / (this.columns + 2 * cells),
        (room.height - 2 * px) / (this.rows + 2 * cells),
      );
    const tight = Math.max(0, cellBeside(0, hasLane ? NARROWEST_LANE_PX : 0));
    const wanted = hasLane ? Math.max(cellBeside(LANE_CELLS, 0), isPicture ? 0 : THUMB_PX) : tight;
    const cellPx = Math.floor(Math.min(tight, wanted, largestPx));
    return new GridView(this.size, this.isTurned, cellPx, fit.isMirrored);
  }

  /** A mirror leaves the cells where they are, so it does not count. */
  equals({ columns, rows, isTurned, cellPx }: GridView): boolean {
    const hasShape = columns === this.columns && rows === this.rows;
    return hasShape && isTurned === this.isTurned && cellPx === this.cellPx;
  }

  /** Where a point of the grid, or of the ring around it, is shown. */
  show([x, y]: Spot): Spot {
    return this.mirrored(this.isTurned ? [y, this.size.width - 1 - x] : [x, y]);
  }

  /** How a direction on the grid is shown. */
  showDirection([x, y]: Spot): Spot {
    return this.isTurned ? [y, -x] : [x, y];
  }

  spotOf(place: number): Spot {
    return this.show([columnOf(this.size, place), rowOf(this.size, place)]);
  }

  placeAt(spot: Spot): number {
    const [x, y] = this.mirrored(spot);
    const { width } = this.size;
    return this.isTurned ? x * width + (width - 1 - y) : y * width + x;
  }

  private mirrored([x, y]: Spot): Spot {
    return [this.isMirrored ? this.columns - 1 - x : x, y];
  }
}
