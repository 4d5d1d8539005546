/** The colours of the set. Each is dark enough to read on ivory. */
export const INK = {
  black: '#1b2430',
  red: '#c8201f',
  green: '#0f7440',
  blue: '#1a479e',
  pink: '#c2185b',
  teal: '#0b6573',
  ivory: '#fffdf6',
} as const;

/** A drawing's origin is its middle. It reaches about 35 to each side, and 44 up and down. */
export type Point = readonly [x: number, y: number];

export const circle = ([x, y]: Point, radius: number, colour: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

export const stroke = (path: string, width: number, colour: string): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ` +
  'stroke-linecap="round" stroke-linejoin="round"/>';

export const shape = (path: string, colour: string): string =>
  `<path d="${path}" fill="${colour}"/>`;

export const placed = (drawing: string, [x, y]: Point, degrees = 0, scale = 1): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${drawing}</g>`;

/** Copies of a drawing, turned evenly round the origin. */
export const rosette = (drawing: string, copies: number): string =>
  Array.from({ length: copies }, (_, copy) => placed(drawing, [0, 0], (360 * copy) / copies)).join(
    '',
  );
