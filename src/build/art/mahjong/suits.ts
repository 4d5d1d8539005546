// The three suits, in their traditional arrangements. Each list runs from one to nine.
import { glyph } from './glyphs.ts';
import { INK, type Point, circle, placed, rosette, shape, stroke } from './ink.ts';

const { black, red, green, blue, ivory } = INK;

const grid = (xs: readonly number[], ys: readonly number[]): Point[] =>
  ys.flatMap((y) => xs.map((x): Point => [x, y]));

function dots(radius: number, colour: string, points: readonly Point[]): string {
  const dot = (at: Point): string =>
    circle(at, radius, colour) +
    circle(at, radius * 0.56, ivory) +
    circle(at, radius * 0.32, colour);
  return points.map(dot).join('');
}

const GREAT_DOT =
  circle([0, 0], 33, green) +
  rosette(circle([0, 26], 3.2, ivory), 12) +
  circle([0, 0], 20, ivory) +
  dots(16.5, red, [[0, 0]]);

export const DOTS = [
  GREAT_DOT,
  dots(19, green, [[0, -22]]) + dots(19, blue, [[0, 22]]),
  dots(14.5, blue, [[19, -28]]) + dots(14.5, red, [[0, 0]]) + dots(14.5, green, [[-19, 28]]),
  dots(15, blue, grid([-17, 17], [-20, 20])),
  dots(13, blue, grid([-20, 20], [-26, 26])) + dots(13, red, [[0, 0]]),
  dots(12.5, green, grid([-15, 15], [-31])) + dots(12.5, red, grid([-15, 15], [4, 31])),
  dots(10.5, green, [
    [-22, -20],
    [0, -27],
    [22, -34],
  ]) + dots(11, red, grid([-13, 13], [9, 33])),
  dots(10.5, black, grid([-13, 13], [-33, -11, 11, 33])),
  [blue, red, green]
    .map((colour, row) => dots(11, colour, grid([-23, 0, 23], [28 * (row - 1)])))
    .join(''),
];

/** An upright stick of bamboo, with a joint at each end and one in the middle. */
function stick(length: number, colour: string): string {
  const end = length / 2 - 2.5;
  const joints = [-end, 0, end].map((y) => `M-5.5 ${y}h11`).join('');
  return shape(`M-5 ${-end}h10V${end}h-10z`, colour) + stroke(joints, 5, colour);
}

const sticks = (length: number, colour: string, points: readonly Point[]): string =>
  points.map((at) => placed(stick(length, colour), at)).join('');

/** The eight is an M under a W. */
const ZIGZAG = stroke('M-27 38V9L0 32 27 9V38', 9.5, green);

/** The one of bamboo is a bird on a stalk. */
const BIRD = [
  stroke('M-30 40H30', 6, green),
  stroke('M6 20V38M15 18V38', 3, red),
  shape('M-6 6C-18 8-28 18-34 31-20 30-6 24 4 18z', blue),
  shape('M-8 2C-20-2-30 2-36 12-22 16-8 14 2 12z', red),
  shape('M8-22C6-10-12-8-14 8-8 26 30 28 30-2 30-10 28-16 26-22z', green),
  shape('M14-6C4-6-4 2-6 10 6 14 20 8 14-6z', '#8fd3a6'),
  circle([16, -25], 12, green),
  shape('M26-30 38-25 26-20z', red),
  stroke('M13-36 7-43M18-37V-44', 3.5, red),
  circle([19, -27], 3.6, ivory),
  circle([19.6, -27], 1.8, black),
].join('');

export const BAMBOO = [
  BIRD,
  sticks(39, green, grid([0], [-23, 23])),
  sticks(39, green, [
    [0, -23],
    [-17, 23],
    [17, 23],
  ]),
  sticks(39, green, grid([-16, 16], [-23, 23])),
  sticks(37, green, grid([-24, 24], [-24, 24])) + sticks(37, red, [[0, 0]]),
  sticks(39, green, grid([-23, 0, 23], [-23, 23])),
  sticks(25, red, [[0, -31]]) + sticks(25, green, grid([-23, 0, 23], [0, 31])),
  ZIGZAG + placed(ZIGZAG, [0, 0], 180),
  sticks(25, green, grid([-23, 23], [-31, 0, 31])) + sticks(25, red, grid([0], [-31, 0, 31])),
];

export const CHARACTERS = Array.from(
  '一二三四五六七八九',
  (numeral) => glyph(numeral, [0, -26], [52, 36], black) + glyph('萬', [0, 20], [60, 48], red),
);
