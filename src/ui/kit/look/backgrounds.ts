import type { Background } from '../../../store/settings';

/** A table's colours in its middle and at its edge, and the strokes of a 48 × 48 motif on it. */
const TABLES: Record<Background, readonly [light: string, deep: string, path: string]> = {
  meadow: [
    '#33722c',
    '#12381a',
    'M24 42V26M24 34c-8 0-12-4-12-10 8 0 12 4 12 10zM24 26c0-8 5-13 13-13 0 8-5 13-13 13z',
  ],
  hearts: ['#a02d52', '#470f28', 'M24 38C8 27 10 13 18 13c3 0 5 2 6 5 1-3 3-5 6-5 8 0 10 14-6 25z'],
  pebbles: [
    '#735a3c',
    '#32241a',
    'M9 36a15 6 0 1 0 30 0 15 6 0 1 0-30 0M14 25a10 5 0 1 0 20 0 10 5 0 1 0-20 0M19 16a5 4 0 1 0 10 0 5 4 0 1 0-10 0',
  ],
  waves: ['#14688f', '#082f4b', 'M4 20q5-7 10 0t10 0 10 0 10 0M9 31q5-7 10 0t10 0 10 0'],
  snow: ['#41638f', '#18294a', 'M24 8v32M10 16l28 16M10 32l28-16M20 10l4 4 4-4M20 38l4-4 4 4'],
  bamboo: [
    '#566c1d',
    '#22330e',
    'M17 4v40M24 4v40M15 16h11M15 32h11M24 16c6-7 12-7 17-5-4 6-11 7-17 5z',
  ],
  rain: [
    '#455a70',
    '#1a2433',
    'M13 26a6 6 0 0 1 1-12 10 10 0 0 1 19 0 6 6 0 0 1 2 12zM17 32l-2 7M25 32l-2 7M33 32l-2 7',
  ],
  lanterns: [
    '#a03a22',
    '#45130f',
    'M24 4v6M19 10h10M24 34v11M20 12C6 16 6 30 20 34h8c14-4 14-18 0-22zM22 12c-5 6-5 16 0 22M26 12c5 6 5 16 0 22',
  ],
  breeze: ['#0f6e75', '#063238', 'M6 20h22a5 5 0 1 0-5-6M6 27h31a5 5 0 1 1-5 6M12 34h11'],
  mountains: [
    '#6c3690',
    '#2b1147',
    'M4 38l14-24 9 15 5-8 12 17zM13 23l5 3 4-4M33 11a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  ],
  ripples: [
    '#8a3078',
    '#380f38',
    'M21 24a3 3 0 1 0 6 0 3 3 0 1 0-6 0M14 24a10 10 0 1 0 20 0 10 10 0 1 0-20 0M7 24A17 17 0 0 1 24 7M41 24a17 17 0 0 1-17 17',
  ],
  stars: ['#32348a', '#0e0f33', 'M22 10l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1zM40 6v8M36 10h8'],
  mist: ['#44585a', '#172426', 'M24 5L14 20h5L11 32h26L29 20h5zM24 32v6M6 42h14M26 42h16'],
  keys: [
    '#6e4a22',
    '#2c1a0a',
    'M9 16a7 7 0 1 0 14 0 7 7 0 1 0-14 0M21 21l18 18M31 31l-5 5M37 37l-5 5',
  ],
  sparks: [
    '#4a2a7a',
    '#140a2c',
    'M24 5v11M24 32v11M5 24h11M32 24h11M11 11l7 7M30 30l7 7M37 11l-7 7M18 30l-7 7',
  ],
  scales: [
    '#8f2430',
    '#380a12',
    'M6 14a9 9 0 0 0 18 0 9 9 0 0 0 18 0M15 23a9 9 0 0 0 18 0M6 32a9 9 0 0 0 18 0 9 9 0 0 0 18 0',
  ],
};

/** The custom properties that paint a background. */
export function backgroundStyle(background: Background): string {
  const [light, deep, path] = TABLES[background];
  const motif = (transform: string): string => `<path transform='${transform}' d='${path}'/>`;
  const drawing =
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 128 128' fill='none' ` +
    `stroke='#000' stroke-opacity='.16' stroke-width='2.2' ` +
    `stroke-linecap='round' stroke-linejoin='round'>` +
    `${motif('translate(8 8)')}${motif('translate(78 78) scale(.75)')}</svg>`;
  const pattern = `url("data:image/svg+xml,${encodeURIComponent(drawing)}") 0 0 / 128px`;
  const cloth = `radial-gradient(farthest-corner at 50% 45%, ${light}, ${deep})`;
  return `--table-deep: ${deep}; --table: ${pattern}, ${cloth}`;
}
