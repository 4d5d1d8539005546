import { range } from '../../../core/lists';
import { FACE_CHARACTERS } from '../../../core/pictures';
import { type Size, columnOf, rowOf } from '../../../core/size';
import { type Board, STONE, faceOf, isFrozen, isKey, isTile } from '../board/board';
import { type Grid, cellsOf, gridOf } from './draft';

export const PAINTS = ['tile', 'empty', 'stone', 'ice'] as const;

export type Paint = (typeof PAINTS)[number];

export interface Brush {
  readonly paint: Paint;
  /** The face that a tile gets, where faces are placed by hand. */
  readonly face?: number;
  /** It paints the other half too. */
  readonly isMirrored: boolean;
}

const isTileSign = (sign: string): boolean => /[a-z]/i.test(sign);

/** Painting a cell twice leaves it as once, so a stroke may cross itself. */
export function painted(
  cells: string,
  places: readonly number[],
  { paint, face, isMirrored }: Brush,
): string {
  const grid = gridOf(cells);
  const opposite = (place: number): number => place + grid.width - 1 - 2 * columnOf(grid, place);
  const touched = isMirrored ? [...places, ...places.map(opposite)] : places;
  const chosen = face === undefined ? undefined : FACE_CHARACTERS.charAt(face);
  const signFor = (old: string): string => {
    const kept = isTileSign(old) ? old : undefined;
    const signs = {
      tile: (chosen ?? kept ?? 'A').toUpperCase(),
      ice: (kept ?? chosen ?? 'A').toLowerCase(),
      empty: '.',
      stone: '*',
    };
    return signs[paint];
  };
  return cellsOf({
    ...grid,
    signs: grid.signs.map((old, place) => (touched.includes(place) ? signFor(old) : old)),
  });
}

/** Part of a grid, or more than all of it, from a top left cell. */
function windowOn(grid: Grid, left: number, top: number, size: Size): Grid {
  const signs = range(size.width * size.height).map((place) => {
    const [x, y] = [left + columnOf(size, place), top + rowOf(size, place)];
    return (x >= 0 && x < grid.width && grid.signs[y * grid.width + x]) || '.';
  });
  return { ...size, signs };
}

/** The smallest box round all that is drawn, and for each of its cells the place in the drawing. */
export function trimmed(cells: string): { cells: string; origins: number[] } {
  const grid = gridOf(cells);
  const drawn = grid.signs.flatMap((sign, place) => (sign === '.' ? [] : place));
  const span = (of: typeof rowOf): [first: number, count: number] => {
    const lines = drawn.length > 0 ? drawn.map((place) => of(grid, place)) : [0];
    return [Math.min(...lines), Math.max(...lines) - Math.min(...lines) + 1];
  };
  const [[left, width], [top, height]] = [span(columnOf), span(rowOf)];
  const size = { width, height };
  const origins = range(width * height).map(
    (place) => (top + rowOf(size, place)) * grid.width + left + columnOf(size, place),
  );
  return { cells: cellsOf(windowOn(grid, left, top, size)), origins };
}

/** The drawing in the middle of a grid of another size. What does not fit is cut off. */
export function resized(cells: string, size: Size): string {
  const drawing = gridOf(trimmed(cells).cells);
  const offset = (side: keyof Size): number => Math.trunc((drawing[side] - size[side]) / 2);
  return cellsOf(windowOn(drawing, offset('width'), offset('height'), size));
}

/** Any board as a drawing. Keys become tiles of a face that is never dealt, and other marks go. */
export function drawingOf(board: Board): string {
  const signs = board.cells.map((cell) => {
    if (!isTile(cell)) return cell === STONE ? '*' : '.';
    const letter = isKey(cell) || faceOf(cell) > 25 ? 'Z' : FACE_CHARACTERS.charAt(faceOf(cell));
    return isFrozen(cell) ? letter.toLowerCase() : letter;
  });
  return cellsOf({ ...board, signs });
}

/** The drawing with the faces that it was dealt. */
export function withFacesOf(cells: string, dealt: Board): string {
  const grid = gridOf(cells);
  const { origins } = trimmed(cells);
  const { signs: faces } = gridOf(drawingOf(dealt));
  return cellsOf({
    ...grid,
    signs: grid.signs.map((sign, place) => faces[origins.indexOf(place)] ?? sign),
  });
}
