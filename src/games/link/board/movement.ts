import { itemAt, range } from '../../../core/lists';
import { type Size, columnOf, rowOf } from '../../../core/size';
import { type Board, type Cell, EMPTY, type Pair, canSlide, neighboursOf } from './board';
import { advanceMarks, uncovered } from './marks';

/** Places along which tiles slide, listed from the end at which they pile up. */
export type Lane = readonly number[];

/** Cuts one whole row or column, the `index`th of `count`, into lanes. */
type Flow = (line: number[], index: number, count: number) => Lane[];

const half = (count: number): number => Math.floor(count / 2);
const firstHalf = (line: number[]): number[] => line.slice(0, half(line.length));
const secondHalf = (line: number[]): number[] => line.slice(half(line.length));

const toStart: Flow = (line) => [line];
const toEnd: Flow = (line) => [line.reverse()];
const apart: Flow = (line) => [firstHalf(line), secondHalf(line).reverse()];
const together: Flow = (line) => [firstHalf(line).reverse(), secondHalf(line)];
const sheared =
  (first: Flow, second: Flow): Flow =>
  (line, index, count) =>
    (index < half(count) ? first : second)(line, index, count);

/** Columns slide before rows. The names are ids, which saves, links and addresses hold. */
const FLOWS = {
  still: {},
  down: { columns: toEnd },
  up: { columns: toStart },
  left: { rows: toStart },
  right: { rows: toEnd },
  'split-x': { rows: apart },
  'split-y': { columns: apart },
  'close-x': { rows: together },
  'close-y': { columns: together },
  'shear-x': { rows: sheared(toStart, toEnd) },
  'shear-y': { columns: sheared(toEnd, toStart) },
  'down-left': { columns: toEnd, rows: toStart },
  'down-right': { columns: toEnd, rows: toEnd },
  'up-left': { columns: toStart, rows: toStart },
  'up-right': { columns: toStart, rows: toEnd },
  outward: { columns: apart, rows: apart },
  inward: { columns: together, rows: together },
} satisfies Record<string, Flows>;

interface Flows {
  readonly columns?: Flow;
  readonly rows?: Flow;
}

export type Rule = keyof typeof FLOWS;

export const RULES = Object.keys(FLOWS) as Rule[];

export function isRule(name: string): name is Rule {
  return Object.hasOwn(FLOWS, name);
}

/** Removes a pair, changes the marks and lets the board settle. Does not check the link. */
export function removePair(board: Board, pair: Pair, rule: Rule): Board {
  const cells = board.cells.slice();
  for (const place of pair) {
    cells[place] = EMPTY;
    for (const beside of neighboursOf(board, place))
      cells[beside] = uncovered(cells[beside] ?? EMPTY);
  }
  advanceMarks(cells);
  settleCells(cells, board, rule);
  return { width: board.width, height: board.height, cells };
}

export function settled(board: Board, rule: Rule): Board {
  const cells = board.cells.slice();
  settleCells(cells, board, rule);
  return { width: board.width, height: board.height, cells };
}

/** For each place, the way that a tile there slides: -1, 0 or 1 along each axis. */
export function slidesOf(rule: Rule, size: Size): [x: number, y: number][] {
  const slides = range(size.width * size.height).map((): [number, number] => [0, 0]);
  for (const lane of lanesFor(rule, size)) {
    const [end = 0, next = end] = lane;
    for (const place of lane) {
      const slide = itemAt(slides, place);
      slide[0] += columnOf(size, end) - columnOf(size, next);
      slide[1] += rowOf(size, end) - rowOf(size, next);
    }
  }
  return slides;
}

function settleCells(cells: Cell[], size: Size, rule: Rule): void {
  const { columns, rows }: Flows = FLOWS[rule];
  const lanes = lanesFor(rule, size);
  let moved: boolean;
  do {
    moved = false;
    for (const lane of lanes) moved = slide(cells, lane) || moved;
    // Only sliding both ways can open new gaps in a lane that has already settled.
  } while (moved && columns && rows);
}

export function slide(cells: Cell[] | Int32Array, lane: Lane): boolean {
  let moved = false;
  let nextFree = 0;
  for (let step = 0; step < lane.length; step++) {
    const place = lane[step] ?? 0;
    const cell = cells[place] ?? EMPTY;
    if (cell === EMPTY) continue;
    if (canSlide(cell) && nextFree < step) {
      cells[place] = EMPTY;
      cells[lane[nextFree++] ?? 0] = cell;
      moved = true;
    } else {
      nextFree = step + 1;
    }
  }
  return moved;
}

/** The dealer and the solver settle one shape of board many thousands of times in a row. */
let latest: (Size & { rule: Rule; lanes: Lane[] }) | undefined;

export function lanesFor(rule: Rule, { width, height }: Size): Lane[] {
  if (latest?.rule === rule && latest.width === width && latest.height === height) {
    return latest.lanes;
  }
  const { columns, rows }: Flows = FLOWS[rule];
  const column = (x: number): number[] => range(height).map((y) => y * width + x);
  const row = (y: number): number[] => range(width).map((x) => y * width + x);
  const lanes = [
    ...range(width).flatMap((x) => columns?.(column(x), x, width) ?? []),
    ...range(height).flatMap((y) => rows?.(row(y), y, height) ?? []),
  ];
  latest = { rule, width, height, lanes };
  return lanes;
}
