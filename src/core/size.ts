/** In columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Reads a size as options and records spell it: `6x10`. */
export function parseSize(name: `${number}x${number}`): Size {
  const [width = 0, height = 0] = name.split('x').map(Number);
  return { width, height };
}

/** A `place` numbers the cells of a grid row by row from the top left. */
export const columnOf = (size: Size, place: number): number => place % size.width;
export const rowOf = (size: Size, place: number): number => Math.floor(place / size.width);
