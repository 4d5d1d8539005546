import type { Size } from '../../core/size';
import type { Spot } from '../painter/scene';
import type { GridView } from './grid-view';

const LARGEST_CELL_PX = 110;
/** Even large cells can grow this much. */
const LEAST_RANGE = 2;
/** A zoomed board can be dragged this far in from the edge, which frees what the Fit button covers. */
const SLACK_PX = 60;

/** A board in its room. Points are in CSS pixels from the middle of the room. */
export class Zoom {
  constructor(
    readonly view: GridView,
    readonly room: Size,
    readonly scale = 1,
    /** The board's middle. */
    readonly centre: Spot = [0, 0],
  ) {}

  get cellPx(): number {
    return this.view.cellPx * this.scale;
  }

  get fitted(): Zoom {
    return new Zoom(this.view, this.room);
  }

  /** The same part of the board in another room. A board that has turned is shown whole. */
  within(view: GridView, room: Size): Zoom {
    const before = this.view;
    const liesAlike = view.columns === before.columns && view.isTurned === before.isTurned;
    if (!liesAlike || this.scale === 1 || view.cellPx === 0 || before.cellPx === 0)
      return new Zoom(view, room);
    const growth = view.cellPx / before.cellPx;
    return new Zoom(view, room, this.scale, [
      this.centre[0] * growth,
      this.centre[1] * growth,
    ]).moved(1);
  }

  /** Grows by a factor, and moves the part of the board that was at `from` to `to`. */
  moved(factor: number, from: Spot = [0, 0], to = from): Zoom {
    const { view, room, centre } = this;
    const largest = Math.max(LEAST_RANGE, LARGEST_CELL_PX / view.cellPx);
    const wanted = Math.min(this.scale * factor, largest);
    // Steps in and out again must end on 1, whatever the rounding.
    const scale = wanted < 1.01 ? 1 : wanted;
    const slack = SLACK_PX * Math.min(1, 4 * (scale - 1));
    const along = (axis: 0 | 1, cells: number, length: number): number => {
      const reach = Math.max(0, (cells * view.cellPx * scale - length) / 2 + slack);
      const place = to[axis] + ((centre[axis] - from[axis]) * scale) / this.scale;
      return Math.max(-reach, Math.min(place, reach));
    };
    const [x, y] = [along(0, view.columns, room.width), along(1, view.rows, room.height)];
    return new Zoom(view, room, scale, [x, y]);
  }

  /** Moves no further than it takes to show a cell. */
  showing(spot: Spot): Zoom {
    const { view, room, centre, cellPx } = this;
    const overhang = (axis: 0 | 1, cells: number, length: number): number => {
      const middle = centre[axis] + (spot[axis] + 0.5 - cells / 2) * cellPx;
      return Math.sign(middle) * Math.max(0, Math.abs(middle) + (cellPx - length) / 2 + SLACK_PX);
    };
    const beyond: Spot = [
      overhang(0, view.columns, room.width),
      overhang(1, view.rows, room.height),
    ];
    return this.moved(1, beyond, [0, 0]);
  }
}
