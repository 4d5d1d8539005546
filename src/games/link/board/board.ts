import { FACES_PER_SET } from '../../../core/pictures';
import { type Size, columnOf, rowOf } from '../../../core/size';

/**
 * What one cell holds, packed into a number so that the dealer and the solver copy boards cheaply.
 * A tile has a face, may have a mark, and carries an id that stays with it as it slides.
 */
export type Cell = number;

/** Ice, a lock, lying face down or a fuse. A tile has one of them at most. */
export type TileMark = number;

/** Cells are listed row by row from the top left; a `place` is an index into them. */
export interface Board extends Size {
  readonly cells: readonly Cell[];
}

/** The places of two tiles. */
export type Pair = readonly [number, number];

export const MAX_SIDE = 24;
/** A face may have this many drawings, as the four flowers of a mahjong set do. */
export const COPIES = 4;

/** The face of the keys, which follows those of a picture set. */
export const KEY = FACES_PER_SET;

const FACE_BITS = 0b1111111;
const MARK_SHIFT = 7;
const MARK_BITS = 0b1111111 << MARK_SHIFT;
const ID_SHIFT = 15;

export const EMPTY: Cell = 0;
export const STONE: Cell = 1 << 14;

export const UNMARKED: TileMark = 0;
export const FROZEN: TileMark = 1;
export const LOCKED: TileMark = 2;
export const FACE_DOWN: TileMark = 3;
/** A fuse at 0. Each pair that a fuse has left adds one to this. */
export const BURNT_OUT: TileMark = 4;
export const LONGEST_FUSE = 99;

/** Faces count from 0, which is `A` in the notation, up to 126. */
export function makeTile(face: number, id: number, mark = UNMARKED): Cell {
  return (face + 1) | (mark << MARK_SHIFT) | (id << ID_SHIFT);
}

export const isTile = (cell: Cell): boolean => (cell & FACE_BITS) !== 0;
export const faceOf = (tile: Cell): number => (tile & FACE_BITS) - 1;
export const idOf = (tile: Cell): number => tile >> ID_SHIFT;
/** Which of its face's drawings a tile shows. It is part of the id, so it too stays with the tile. */
export const copyOf = (tile: Cell): number => idOf(tile) % COPIES;
/** A cell without its tile's id. It fits in 16 bits. */
export const lookOf = (cell: Cell): number => cell & ((1 << ID_SHIFT) - 1);

export const markOf = (cell: Cell): TileMark => (cell & MARK_BITS) >> MARK_SHIFT;
export const withMark = (tile: Cell, mark: TileMark): Cell =>
  (tile & ~MARK_BITS) | (mark << MARK_SHIFT);
export const isKey = (cell: Cell): boolean => faceOf(cell) === KEY;
export const isFrozen = (cell: Cell): boolean => markOf(cell) === FROZEN;
export const isLocked = (cell: Cell): boolean => markOf(cell) === LOCKED;
export const isFaceDown = (cell: Cell): boolean => markOf(cell) === FACE_DOWN;
export const hasFuse = (cell: Cell): boolean => markOf(cell) >= BURNT_OUT;
export const isBurntOut = (cell: Cell): boolean => markOf(cell) === BURNT_OUT;
/** Within how many pairs a tile with a fuse must go. */
export const fuseOf = (tile: Cell): number => markOf(tile) - BURNT_OUT;
export const canSlide = (cell: Cell): boolean => isTile(cell) && !isFrozen(cell);
export const canPick = (cell: Cell): boolean => canSlide(cell) && !isLocked(cell);

/** The board without the marks of one kind. */
export function without(board: Board, isOfKind: (cell: Cell) => boolean): Board {
  const cells = board.cells.map((cell) => (isOfKind(cell) ? withMark(cell, UNMARKED) : cell));
  return { ...board, cells };
}

export const cellAt = (board: Board, place: number): Cell => board.cells[place] ?? EMPTY;

export function countTiles(board: Board): number {
  return placesWhere(board.cells, isTile).length;
}

export function placesWhere(cells: readonly Cell[], test: (cell: Cell) => boolean): number[] {
  const places: number[] = [];
  for (let place = 0; place < cells.length; place++) {
    if (test(cells[place] ?? EMPTY)) places.push(place);
  }
  return places;
}

/** The places directly above, below and beside a place. */
export function neighboursOf(size: Size, place: number): number[] {
  const neighbours: number[] = [];
  if (rowOf(size, place) > 0) neighbours.push(place - size.width);
  if (columnOf(size, place) > 0) neighbours.push(place - 1);
  if (columnOf(size, place) < size.width - 1) neighbours.push(place + 1);
  if (rowOf(size, place) < size.height - 1) neighbours.push(place + size.width);
  return neighbours;
}

/** How many steps along rows and columns lie between two places. */
export function distanceBetween(size: Size, from: number, to: number): number {
  return (
    Math.abs(columnOf(size, from) - columnOf(size, to)) +
    Math.abs(rowOf(size, from) - rowOf(size, to))
  );
}

/** Gives each tile its place as its id. */
export function renumbered(board: Board): Board {
  const cells = board.cells.map((cell, place) =>
    isTile(cell) ? makeTile(faceOf(cell), place, markOf(cell)) : cell,
  );
  return { ...board, cells };
}

/** The faces that a board needs pictures for. */
export const facesOn = ({ cells }: Board): number[] => [
  ...new Set(cells.filter((cell) => isTile(cell) && !isKey(cell)).map(faceOf)),
];
