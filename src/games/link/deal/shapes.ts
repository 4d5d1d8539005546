import { type Board, EMPTY, STONE, isFrozen, without } from '../board/board';
import { parseBoard } from '../board/notation';
import { SHAPES } from './shape-drawings';

export type Shape = keyof typeof SHAPES;

export const SHAPE_IDS = Object.keys(SHAPES) as Shape[];

export const shapeLayout = (shape: Shape): Board => drawnLayout(SHAPES[shape]);

/** Reads a drawing such as those of `SHAPES`. */
export function drawnLayout(drawing: string): Board {
  const rows = drawing.trim().split(/\s+/);
  return parseBoard(rows.join('-').replaceAll('#', 'A').replaceAll('o', 'a'));
}

/** A shape's tiles alone: its ice is thawed, and its stones are gaps. */
export function shapeOutline(shape: Shape): Board {
  const layout = without(shapeLayout(shape), isFrozen);
  return { ...layout, cells: layout.cells.map((cell) => (cell === STONE ? EMPTY : cell)) };
}
