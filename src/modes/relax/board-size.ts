import { range } from '../../core/lists';
import type { Size } from '../../core/size';
import { GridView } from '../../ui/board/grid-view';
import type { TileSize } from './rules/options';

/** The narrowest cell, and the largest board, which keeps it gentle on a big screen. */
const LIMITS: Record<TileSize, { readonly leastPx: number; readonly most: Size }> = {
  medium: { leastPx: 46, most: { width: 8, height: 12 } },
  large: { leastPx: 60, most: { width: 6, height: 10 } },
  huge: { leastPx: 74, most: { width: 5, height: 8 } },
};

const SMALLEST: Size = { width: 3, height: 4 };

const cellsOf = ({ width, height }: Size): number => width * height;

/** The upright board with the most tiles that are large enough in a room, whichever way it lies. */
export function boardFitting(room: Size, tiles: TileSize): Size {
  const { leastPx, most } = LIMITS[tiles];
  return range(most.width + 1)
    .flatMap((width) => range(most.height + 1).map((height) => ({ width, height })))
    .filter((size) => size.width <= size.height && cellsOf(size) % 2 === 0)
    .filter((size) => GridView.fitting(size, room).cellPx >= leastPx)
    .reduce((best, size) => (cellsOf(size) > cellsOf(best) ? size : best), SMALLEST);
}
