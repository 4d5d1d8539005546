import type { Layout } from '../painter/scene';
import type { Zoom } from './zoom';

/** An outside route runs at most this many cells from the board. */
const WIDEST_LANE = { onTable: 0.42, onTray: 0.22 };

/** Where the board lies on a canvas that covers its room, and `bleed` more above and below. */
export function layoutOf(zoom: Zoom, bleed: number, pixelRatio: number, hasTray: boolean): Layout {
  const { view, room, centre, cellPx } = zoom;
  const { columns, rows } = view;
  const [width, height] = [room.width, room.height + 2 * bleed];
  const [besides, above] = [(width - columns * cellPx) / 2, (height - rows * cellPx) / 2];
  const widest = hasTray ? WIDEST_LANE.onTray : WIDEST_LANE.onTable;
  const lane = (gap: number): number =>
    Math.min(zoom.scale > 1 ? Infinity : gap / 2, widest * cellPx) * pixelRatio;
  return {
    width: Math.round(width * pixelRatio),
    height: Math.round(height * pixelRatio),
    left: Math.round((besides + centre[0]) * pixelRatio),
    top: Math.round((above + centre[1]) * pixelRatio),
    cell: cellPx * pixelRatio,
    columns,
    rows,
    lane: [lane(besides), lane(above)],
  };
}
