import { itemAt } from '../../../core/lists';
import { CARD, type Levels, OUTLINES, type Outline, shadedSides } from './outlines';

/** Colours are `#rrggbb`. A detail's may have two more digits, for its opacity. */
type Colour = string;

/** A filled shape, or with a width a line. */
export type Detail = readonly [path: string, colour: Colour, width?: number];

/** Its details are drawn over it, and behind the next ridge. */
export type Ridge = readonly [outline: Outline, colour: Colour, levels: Levels, ...Detail[]];

/** A Noto drawing, placed by the middle of its foot. A negative size mirrors it. */
export type Picture = readonly [url: string, x: number, y: number, size: number];

/** What a postcard shows. Lengths are on a card of 300 × 200. */
export interface Landscape {
  /** From the top down to the horizon. */
  readonly sky: readonly [Colour, Colour, Colour];
  /** Or the moon. */
  readonly sun: readonly [x: number, y: number, radius: number, colour: Colour];
  readonly inSky?: readonly Detail[];
  /** From far to near. */
  readonly ridges: readonly [Ridge, Ridge, Ridge, Ridge];
  readonly pictures: readonly Picture[];
  /** A deep colour that goes with it, for a board's tray. */
  readonly shade: Colour;
}

/** The share of the horizon's colour at the foot of each ridge. */
const HAZE = [0.55, 0.35, 0.14, 0];
const HAZE_DEPTH = 70;

export const groundOf = ({ ridges }: Landscape): Colour => ridges[3][1];

export function blend(a: Colour, b: Colour, shareOfB: number): Colour {
  const channel = (at: number): string => {
    const of = (colour: Colour): number => parseInt(colour.slice(at, at + 2), 16);
    return Math.round(of(a) * (1 - shareOfB) + of(b) * shareOfB)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[1, 3, 5].map(channel).join('')}`;
}

function drawDetail([path, colour, width]: Detail): string {
  const paint = width ? `stroke='${colour}' stroke-width='${width}'` : `fill='${colour}'`;
  return `<path d='${path}' ${paint}/>`;
}

function gradient(id: string, from: string, to: string, colours: readonly Colour[]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset='${index / (colours.length - 1)}' stop-color='${colour}'/>`,
  );
  return `<linearGradient id='${id}' gradientUnits='userSpaceOnUse' x2='0' y1='${from}' y2='${to}'>${stops.join('')}</linearGradient>`;
}

function drawRidge(
  [outline, colour, levels, ...details]: Ridge,
  index: number,
  horizon: Colour,
): string {
  const [id, top] = [`r${index}`, Math.min(...levels)];
  const foot = blend(colour, horizon, itemAt(HAZE, index));
  const shadows: Detail[] = outline === 'peaks' ? [[shadedSides(levels), '#1a10401c']] : [];
  return (
    gradient(id, String(top), String(top + HAZE_DEPTH), [colour, foot]) +
    [[OUTLINES[outline](levels), `url(#${id})`] as const, ...details, ...shadows]
      .map(drawDetail)
      .join('')
  );
}

/** All but the pictures, as an SVG that fills any box. The ridges stretch, and the sun stays round. */
export function landscapeDrawing(
  { sky, sun, inSky = [], ridges }: Landscape,
  attributes = '',
): string {
  const [x, y, radius, colour] = sun;
  // A radius in percent goes by this mean of the sides.
  const meanSide = Math.hypot(CARD.width, CARD.height) / Math.SQRT2;
  const disc = (scale: number, opacity: number): string =>
    `<circle cx='${(100 * x) / CARD.width}%' cy='${(100 * y) / CARD.height}%' r='${(100 * scale * radius) / meanSide}%' fill='${colour}' opacity='${opacity}'/>`;
  return [
    `<svg xmlns='http://www.w3.org/2000/svg' ${attributes}>`,
    gradient('sky', '0', '66%', sky),
    `<rect width='100%' height='100%' fill='url(#sky)'/>`,
    disc(2.3, 0.1) + disc(1.55, 0.2) + disc(1, 1),
    `<svg viewBox='0 0 ${CARD.width} ${CARD.height}' preserveAspectRatio='none' fill='none' stroke-linecap='round'>`,
    ...inSky.map(drawDetail),
    ...ridges.map((ridge, index) => drawRidge(ridge, index, sky[2])),
    '</svg></svg>',
  ].join('');
}

export const addressOfDrawing = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg)}`;
