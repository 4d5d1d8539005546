// The one style of the bold set: a flat colour, folded down the middle, in a dark rim of its hue.
import { svgDocument } from '../drawings.ts';

/** They run from light to dark, so that shapes of a like mass can differ in grey too. */
const ENAMELS = {
  yellow: ['#ffdf3d', '#fbbf0a', '#6b4200'],
  lime: ['#a5e22f', '#7cc414', '#2a4d05'],
  sky: ['#4fd0ff', '#17aef0', '#06436b'],
  orange: ['#ff9626', '#f2700a', '#6b2a02'],
  pink: ['#ff74b5', '#f0449a', '#70103f'],
  teal: ['#14bdb0', '#089a93', '#04403f'],
  green: ['#22ac4b', '#0f8a3a', '#063b19'],
  red: ['#f5352f', '#cf1622', '#5e0710'],
  blue: ['#2673f2', '#1652cf', '#0a2263'],
  purple: ['#9440e3', '#7124c2', '#320c5e'],
  wine: ['#b3164f', '#8a0c3d', '#40041b'],
  navy: ['#33427f', '#1f2a5c', '#0d1230'],
} as const satisfies Record<string, readonly [left: string, right: string, rim: string]>;

/** A path lies round the origin, and with its rim reaches 50 at most. */
export interface Shape {
  readonly colour: keyof typeof ENAMELS;
  readonly path: string;
  /** With a width, the path is the shape's centre line and not its outline. */
  readonly width?: number;
}

/** An outline is stroked this wide, which rounds its corners. */
const ROUNDING = 6;
const RIM = 4;

export function drawShape({ colour, path, width }: Shape): string {
  const [left, right, rim] = ENAMELS[colour];
  const layer = (paint: string, spread: number): string =>
    `<path d="${path}" fill="${width ? 'none' : paint}" stroke="${paint}" ` +
    `stroke-width="${(width ?? ROUNDING) + 2 * spread}"/>`;
  return svgDocument(
    '-50 -50 100 100',
    `<linearGradient id="fold" gradientUnits="userSpaceOnUse" x1="-1" x2="1">
      <stop stop-color="${left}"/><stop offset="1" stop-color="${right}"/>
    </linearGradient>
    <g stroke-linecap="round" stroke-linejoin="round">
      ${layer(rim, RIM)}${layer('url(#fold)', 0)}
    </g>`,
  );
}
