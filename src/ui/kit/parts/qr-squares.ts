import { encode } from 'uqr';

/** A QR code's dark squares as an SVG path, on a grid with sides of `size`. */
export function squaresOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
