import { type Size, columnOf, rowOf } from '../../../core/size';
import {
  type Board,
  type Cell,
  EMPTY,
  MAX_SIDE,
  type Pair,
  cellAt,
  faceOf,
  canPick,
  isBurntOut,
} from './board';

/** A corner of a route. -1 and the board's width or height lie on the ring outside. */
export type Point = readonly [x: number, y: number];

export const pointAt = (size: Size, at: number): Point => [columnOf(size, at), rowOf(size, at)];

/**
 * Answers whether two places can be joined, from one bit mask of obstacles per row and column.
 * Bit 0 and line 0 are the ring around the board.
 *
 * Every route is two parallel legs, either of which may have no length, and a bridge between
 * them. So one scan, run once with rows as legs and once with columns, covers every case.
 */
export class LinkCheck {
  private readonly rows = new Int32Array(MAX_SIDE + 2);
  private readonly columns = new Int32Array(MAX_SIDE + 2);
  private width = 0;
  private height = 0;

  /** Takes in a board, in place of the last one. */
  load({ width, height, cells }: Size & { readonly cells: ArrayLike<Cell> }): this {
    const { rows, columns } = this;
    this.width = width;
    this.height = height;
    rows.fill(0);
    columns.fill(0);
    for (let y = 1, place = 0; y <= height; y++) {
      for (let x = 1; x <= width; x++, place++) {
        if (cells[place] === EMPTY) continue;
        rows[y] = (rows[y] ?? 0) | (1 << x);
        columns[x] = (columns[x] ?? 0) | (1 << y);
      }
    }
    return this;
  }

  /** Whether a line of at most two turns joins two places. Ignores faces; allocates nothing. */
  joins(from: number, to: number): boolean {
    return this.bridgingColumns(from, to) !== 0 || this.bridgingRows(from, to) !== 0;
  }

  /**
   * The ends and corners of the route with the fewest turns and, of those, the fewest steps. Of equal
   * routes it takes the one with the leftmost upright bridge, or else the topmost level one.
   */
  route(from: number, to: number, staysInside = false): Point[] | undefined {
    const { width, height } = this;
    const allowed = (lines: number): number => (staysInside ? (2 << lines) - 2 : -1);
    const columns = this.bridgingColumns(from, to) & allowed(width);
    const rows = this.bridgingRows(from, to) & allowed(height);
    if ((columns | rows) === 0) return undefined;
    const [fromX, fromY] = [from % width, (from / width) | 0];
    const [toX, toY] = [to % width, (to / width) | 0];
    const [x, y] = [bestBridge(columns, fromX, toX), bestBridge(rows, fromY, toY)];
    const isUpright = costOf(x, fromX, toX) <= costOf(y, fromY, toY);
    return withoutRepeats([
      [fromX, fromY],
      isUpright ? [x, fromY] : [fromX, y],
      isUpright ? [x, toY] : [toX, y],
      [toX, toY],
    ]);
  }

  /** A mask of the columns that join the two places' rows. */
  bridgingColumns(from: number, to: number): number {
    const { rows, columns, width } = this;
    const fromY = ((from / width) | 0) + 1;
    const toY = ((to / width) | 0) + 1;
    return bridges(rows, columns, width, (from % width) + 1, fromY, (to % width) + 1, toY);
  }

  /** A mask of the rows that join the two places' columns. */
  bridgingRows(from: number, to: number): number {
    const { rows, columns, width, height } = this;
    const fromY = ((from / width) | 0) + 1;
    const toY = ((to / width) | 0) + 1;
    return bridges(columns, rows, height, fromY, (from % width) + 1, toY, (to % width) + 1);
  }
}

/** The positions at which a clear bridge crosses from one tile's line to the other's. */
function bridges(
  lines: Int32Array,
  crossLines: Int32Array,
  length: number,
  fromPosition: number,
  fromLine: number,
  toPosition: number,
  toLine: number,
): number {
  if (fromLine === toLine) return 0;
  const between = (1 << Math.max(fromLine, toLine)) - (2 << Math.min(fromLine, toLine));
  let candidates =
    reach(lines[fromLine] ?? 0, fromPosition, length) &
    reach(lines[toLine] ?? 0, toPosition, length);
  let clear = 0;
  while (candidates !== 0) {
    const bit = candidates & -candidates;
    if (((crossLines[31 - Math.clz32(bit)] ?? 0) & between) === 0) clear |= bit;
    candidates ^= bit;
  }
  return clear;
}

/** What a bridge on this line adds to the shortest way. A turn outweighs any detour. */
function costOf(line: number, from: number, to: number): number {
  const turns = Number(line !== from) + Number(line !== to);
  const detour = Math.abs(line - from) + Math.abs(line - to) - Math.abs(from - to);
  return turns * 4 * MAX_SIDE + detour;
}

/** The line of a mask that costs least. An empty mask has it infinitely far away. */
function bestBridge(mask: number, from: number, to: number): number {
  let best = Infinity;
  for (let line = -1, rest = mask; rest !== 0; line++, rest >>= 1) {
    if (rest & 1 && costOf(line, from, to) < costOf(best, from, to)) best = line;
  }
  return best;
}

/** The positions that a tile sees along its own line, itself and the ring included. */
function reach(obstacles: number, position: number, length: number): number {
  const after = (obstacles & (-2 << position)) | (4 << length);
  const before = obstacles & ((1 << position) - 1);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
}

/** Reused by the functions below, which load it on every call. */
const check = new LinkCheck();

/** Whether the places hold two different tiles of one face that can be picked. */
export function areTwins(board: Board, [from, to]: Pair): boolean {
  const first = cellAt(board, from);
  const second = cellAt(board, to);
  return from !== to && canPick(first) && canPick(second) && faceOf(first) === faceOf(second);
}

export function canLink(board: Board, pair: Pair): boolean {
  return areTwins(board, pair) && !board.cells.some(isBurntOut) && check.load(board).joins(...pair);
}

/** The legal moves, lower place first. The search stops once it has found `enough`. */
export function openPairs(board: Board, enough = Infinity): Pair[] {
  if (board.cells.some(isBurntOut)) return [];
  check.load(board);
  const pairs: Pair[] = [];
  const placesByFace: number[][] = [];
  for (let place = 0; place < board.cells.length && pairs.length < enough; place++) {
    const cell = cellAt(board, place);
    if (!canPick(cell)) continue;
    const earlier = (placesByFace[faceOf(cell)] ??= []);
    for (const twin of earlier) if (check.joins(twin, place)) pairs.push([twin, place]);
    earlier.push(place);
  }
  return pairs;
}

/** The route that a legal pair shows. */
export function findRoute(board: Board, pair: Pair): Point[] | undefined {
  return canLink(board, pair) ? check.route(...pair) : undefined;
}

export const leavesBoard = ({ width, height }: Size, route: readonly Point[]): boolean =>
  route.some(([x, y]) => x < 0 || y < 0 || x === width || y === height);

export function withoutRepeats(points: Point[]): Point[] {
  return points.filter(([x, y], index) => {
    const previous = points[index - 1];
    return x !== previous?.[0] || y !== previous[1];
  });
}

export function stepsIn(route: readonly Point[]): number {
  return route.reduce((steps, [x, y], index) => {
    const [previousX, previousY] = route[index - 1] ?? [x, y];
    return steps + Math.abs(x - previousX) + Math.abs(y - previousY);
  }, 0);
}
