import { range } from '../../core/lists';
import { type Size, columnOf, rowOf } from '../../core/size';

/** Clockwise, so that a quarter turn is one step along the list. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export interface Field extends Size {
  readonly walls: readonly number[];
  /** Leaving by one edge enters by the opposite one. */
  readonly wraps: boolean;
}

export const STEPS: Record<Direction, readonly [x: number, y: number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export function isQuarterTurn(from: Direction, to: Direction): boolean {
  return (DIRECTIONS.indexOf(from) + DIRECTIONS.indexOf(to)) % 2 === 1;
}

/** The place one step on, or undefined beyond the edge. */
export function placeAhead(field: Field, place: number, direction: Direction): number | undefined {
  const { width, height } = field;
  const x = columnOf(field, place) + STEPS[direction][0];
  const y = rowOf(field, place) + STEPS[direction][1];
  const isInside = x >= 0 && x < width && y >= 0 && y < height;
  return isInside || field.wraps
    ? ((y + height) % height) * width + ((x + width) % width)
    : undefined;
}

export const MAZES = ['none', 'pillars', 'corners', 'lanes', 'gates', 'rooms'] as const;

export type Maze = (typeof MAZES)[number];

/**
 * Whether a cell is a wall, by its distance from the nearest side (`x`) and end (`y`), so that
 * mazes are symmetric at any size. `a` and `b` lie a quarter of the way across and along.
 * Every maze leaves the middle open for the start and has no dead ends.
 */
type Plan = (x: number, y: number, a: number, b: number) => boolean;

const PLANS: Record<Maze, Plan> = {
  none: () => false,
  pillars: (x, y, a, b) => (x === a || x === a - 1) && (y === b || y === b - 1),
  corners: (x, y, a, b) =>
    (x === a - 1 && y >= 2 && y <= b + 1) || (y === 2 && x >= a - 1 && x <= a + 1),
  lanes: (x, y, a) => x === a && y >= 2,
  gates: (x, y, a, b) => y === b && x <= a,
  rooms: (x, y, a, b) => (y === b - 1 && x > a) || (y === b + 2 && x <= a),
};

export function wallsOf(maze: Maze, size: Size): number[] {
  const { width, height } = size;
  return range(width * height).filter((place) => {
    const [column, row] = [columnOf(size, place), rowOf(size, place)];
    const [x, y] = [Math.min(column, width - 1 - column), Math.min(row, height - 1 - row)];
    return PLANS[maze](x, y, Math.floor(width / 4), Math.floor(height / 4));
  });
}
