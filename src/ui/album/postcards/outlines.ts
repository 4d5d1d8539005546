// The outlines of ridges, as SVG paths on a card of 300 × 200.
import { itemAt, range } from '../../../core/lists';

export const CARD = { width: 300, height: 200 } as const;

type Point = readonly [x: number, y: number];

/** How far down the card a ridge runs, at even steps from the left edge to the right. */
export type Levels = readonly number[];

const CLOSE = `V${CARD.height}H0z`;

function pointsOf(levels: Levels): Point[] {
  return levels.map((y, index) => [Math.round((index * CARD.width) / (levels.length - 1)), y]);
}

/** Points on the smooth line through some levels, `step` apart. */
function along(levels: Levels, step: number): Point[] {
  return range(Math.ceil(CARD.width / step) + 1).map((index) => {
    const place = Math.min((index * step) / CARD.width, 1) * (levels.length - 1);
    const [before, after] = [itemAt(levels, Math.floor(place)), itemAt(levels, Math.ceil(place))];
    const share = (1 - Math.cos((place % 1) * Math.PI)) / 2;
    return [index * step, Math.round(before + (after - before) * share)];
  });
}

/** A line from point to point, filled down to the card's foot. */
function joined(points: readonly Point[], step: (to: Point, from: Point) => string): string {
  const steps = points.slice(1).map((to, index) => step(to, itemAt(points, index)));
  return `M${itemAt(points, 0).join()}${steps.join('')}${CLOSE}`;
}

/** A whole number from 0 to 6 that looks unplanned. */
const uneven = (x: number): number => Math.round(3 + 3 * Math.sin(x * x));

const hills = (levels: Levels): string =>
  joined(pointsOf(levels), ([x, y], [fromX, fromY]) => {
    const middle = (x + fromX) / 2;
    return `C${middle} ${fromY} ${middle} ${y} ${x} ${y}`;
  });

function pine([x, y]: Point): string {
  const height = 13 + 2 * uneven(x + y);
  const tier = (foot: number, half: number, rise: number): string =>
    `M${x - half} ${foot}l${half} ${-rise} ${half} ${rise}z`;
  // The lower tier reaches into the slope.
  return tier(y + 12, 9, height + 4) + tier(y - height / 4, 4.5, height * 0.7);
}

/** A house with curved eaves. */
function house([x, y]: Point): string {
  const top = y - 2 * uneven(x);
  return `M${x - 15} ${CARD.height}V${top + 10}h-4l-3-4q9 1 13-7h18q4 8 13 7l-3 4h-4V${CARD.height}z`;
}

/** A rounded pillar of rock. */
function tower([x, y]: Point, half: number): string {
  const rise = CARD.height - y;
  return `M${x - 1.5 * half} ${CARD.height}c${half} ${-rise / 3} ${half * 0.4} ${-rise} ${1.5 * half} ${-rise}s${half * 0.4} ${rise * 0.7} ${1.5 * half} ${rise}z`;
}

export const OUTLINES = {
  hills,
  peaks: (levels) => joined(pointsOf(levels), (to) => `L${to.join()}`),
  cliffs: (levels) => joined(pointsOf(levels), ([x, y]) => `H${x - 12}L${x - 5} ${y}H${x}`),
  city: (levels) => joined(pointsOf(levels), ([x, y]) => `H${x}V${y}`),
  waves: (levels) => joined(along(levels, 25), ([x, y]) => `Q${x - 9} ${y + 10} ${x} ${y}`),
  clouds: (levels) =>
    joined(along(levels, 30), ([x, y]) => `A${16 + uneven(x)} 17 0 0 1 ${x} ${y + uneven(x)}`),
  pines: (levels) => hills(levels) + along(levels, 9).map(pine).join(''),
  roofs: (levels) => along(levels, 30).map(house).join(''),
  towers: (levels) =>
    pointsOf(levels)
      .map((top) => tower(top, CARD.width / levels.length))
      .join(''),
} satisfies Record<string, (levels: Levels) => string>;

export type Outline = keyof typeof OUTLINES;

type Peak = readonly [left: Point, top: Point, right: Point];

function peaksOf(levels: Levels): Peak[] {
  return pointsOf(levels).flatMap((top, index, points): Peak[] => {
    const [left, right] = [points[index - 1], points[index + 1]];
    return left && right && top[1] < Math.min(left[1], right[1]) ? [[left, top, right]] : [];
  });
}

/** The side of each peak that is turned from the light. */
export function shadedSides(levels: Levels): string {
  const side = ([, [x, y], right]: Peak): string =>
    `M${x} ${y}L${right.join()}L${x + 6} ${CARD.height}L${x - 5} ${y + 34}L${x + 3} ${y + 18}z`;
  return peaksOf(levels).map(side).join('');
}

export function snowCaps(levels: Levels): string {
  const cap = ([left, [x, y], right]: Peak): string => {
    const depth = 0.4 * (Math.min(left[1], right[1]) - y);
    const onSlope = ([toX, toY]: Point): number => x + ((toX - x) * depth) / (toY - y);
    const [from, to, foot] = [onSlope(left), onSlope(right), y + depth];
    const teeth = [0.75, 0.55, 0.3].map(
      (share, index) => `L${from + (to - from) * share} ${foot + (index % 2 ? 4 : -4)}`,
    );
    return `M${x} ${y}L${to} ${foot}${teeth.join('')}L${from} ${foot}z`;
  };
  return peaksOf(levels).map(cap).join('');
}
