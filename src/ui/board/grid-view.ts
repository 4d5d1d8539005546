import { type Size, columnOf, rowOf } from '../../core/size';

export type Spot = readonly [x: number, y: number];

const LARGEST_CELL_PX = 88;
/** For a smaller gain than this, a shape stays upright and tiles fall downwards. */
const WORTH_TURNING = 1.05;

interface Fit {
  readonly largestPx?: number;
  readonly isTurned?: boolean;
}

/** How a grid lies on the screen. Turned, it is a quarter anticlockwise: its top is at the left. */
export class GridView {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly size: Size,
    readonly isTurned = false,
    readonly cellPx = 0,
  ) {
    this.columns = isTurned ? size.height : size.width;
    this.rows = isTurned ? size.width : size.height;
  }

  /** The view with the largest cells. Unless it is told, it is turned only to make them larger. */
  static fitting(size: Size, room: Size, { largestPx, isTurned }: Fit = {}): GridView {
    const upright = new GridView(size).refitted(room, largestPx);
    const turned = new GridView(size, true).refitted(room, largestPx);
    return (isTurned ?? turned.cellPx > upright.cellPx * WORTH_TURNING) ? turned : upright;
  }

  /** This view with the largest cells that fit a room. */
  private refitted(room: Size, largestPx = LARGEST_CELL_PX): GridView {
    const cellPx = Math.min(room.width / this.columns, room.height / this.rows, largestPx);
    return new GridView(this.size, this.isTurned, Math.floor(cellPx));
  }

  equals({ columns, rows, isTurned, cellPx }: GridView): boolean {
    const hasShape = columns === this.columns && rows === this.rows;
    return hasShape && isTurned === this.isTurned && cellPx === this.cellPx;
  }

  /** Where a point of the grid, or of the ring around it, is shown. */
  show([x, y]: Spot): Spot {
    return this.isTurned ? [y, this.size.width - 1 - x] : [x, y];
  }

  spotOf(place: number): Spot {
    return this.show([columnOf(this.size, place), rowOf(this.size, place)]);
  }

  placeAt([x, y]: Spot): number {
    const { width } = this.size;
    return this.isTurned ? x * width + (width - 1 - y) : y * width + x;
  }

  /** The style that puts a cell-sized element over a place. */
  positionOf(place: number): string {
    const [x, y] = this.spotOf(place);
    return `translate: ${x * 100}% ${y * 100}%`;
  }
}
