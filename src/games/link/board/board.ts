import { type Size, columnOf, rowOf } from '../../../core/size';

/**
 * What one cell holds, packed into a number so that the dealer and the solver copy boards cheaply.
 * A tile has a face, may be frozen, and carries an id that stays with it as it slides.
 */
export type Cell = number;

/** Cells are listed row by row from the top left; a `place` is an index into them. */
export interface Board extends Size {
  readonly cells: readonly Cell[];
}

/** The places of two tiles. */
export type Pair = readonly [number, number];

export const MAX_SIDE = 24;
/** A face may have this many drawings, as the four flowers of a mahjong set do. */
export const COPIES = 4;

const FACE_BITS = 0b1111111;
const ICE_BIT = 1 << 7;
const ID_SHIFT = 9;

export const EMPTY: Cell = 0;
export const STONE: Cell = 1 << 8;

/** Faces count from 0, which is `A` in the notation, up to 126. */
export function makeTile(face: number, id: number, frozen = false): Cell {
  return (face + 1) | (frozen ? ICE_BIT : 0) | (id << ID_SHIFT);
}

export const isTile = (cell: Cell): boolean => (cell & FACE_BITS) !== 0;
export const isFrozen = (cell: Cell): boolean => (cell & ICE_BIT) !== 0;
/** A tile that can slide and be picked. */
export const isLoose = (cell: Cell): boolean => isTile(cell) && !isFrozen(cell);
export const faceOf = (tile: Cell): number => (tile & FACE_BITS) - 1;
export const idOf = (tile: Cell): number => tile >> ID_SHIFT;
/** Which of its face's drawings a tile shows. It is part of the id, so it too stays with the tile. */
export const copyOf = (tile: Cell): number => idOf(tile) % COPIES;
export const thawed = (cell: Cell): Cell => cell & ~ICE_BIT;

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
    isTile(cell) ? makeTile(faceOf(cell), place, isFrozen(cell)) : cell,
  );
  return { ...board, cells };
}
