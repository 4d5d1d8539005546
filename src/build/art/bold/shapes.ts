import type { Shape } from './enamel.ts';

type Point = readonly [x: number, y: number];

/** Clockwise from the top. */
function polar(radius: number, turns: number, [x, y]: Point = [0, 0]): Point {
  const angle = 2 * Math.PI * turns;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

const through = (count: number, pointAt: (index: number) => Point): string =>
  `M${Array.from({ length: count }, (_, index) => pointAt(index).join(' ')).join('L')}`;

const disc = (radius: number, [x, y]: Point = [0, 0]): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0z`;

const star = (points: number, outer: number, inner: number, middle?: Point): string =>
  `${through(2 * points, (at) => polar(at % 2 ? inner : outer, at / points / 2, middle))}z`;

const wave = (y: number): string => `M-39 ${y + 3}q13-17 26-3t26 0 26 0`;

const SUN =
  disc(18) +
  Array.from({ length: 8 }, (_, ray) => {
    const corners = [polar(30, (ray - 0.17) / 8), polar(43, ray / 8), polar(30, (ray + 0.17) / 8)];
    return `M${corners.join('L')}z`;
  }).join('');

/** In the order of the faces. Small boards use only the first, so those differ most. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  'bold-heart': {
    colour: 'red',
    path: 'M0 38C-16 26-41 9-41-14-41-40-9-43 0-19 9-43 41-40 41-14 41 9 16 26 0 38z',
  },
  'bold-star': { colour: 'yellow', path: star(5, 44, 20, [0, 4]) },
  'bold-square': { colour: 'blue', path: 'M-33-33H33V33H-33z' },
  'bold-triangle': { colour: 'green', path: 'M0-38 41 35H-41z' },
  'bold-ring': { colour: 'orange', path: disc(35), width: 17 },
  'bold-plus': { colour: 'purple', path: 'M-9-41H9V-9H41V9H9V41H-9V9H-41V-9H-9z' },
  'bold-waves': { colour: 'sky', path: wave(-20) + wave(20), width: 14 },
  'bold-bow-tie': { colour: 'pink', path: `M-41-27-6-3 6-3 41-27V27L6 3-6 3-41 27z${disc(8)}` },

  'bold-spade': {
    colour: 'navy',
    path: 'M0-42C12-25 37-12 37 8 37 28 11 31 2 15 3 28 7 35 14 41H-14C-7 35-3 28-2 15-11 31-37 28-37 8-37-12-12-25 0-42z',
  },
  'bold-circle': { colour: 'lime', path: disc(38) },
  'bold-crown': { colour: 'yellow', path: 'M-33 32-42-22-19 2 0-34 19 2 42-22 33 32z' },
  'bold-cross': { colour: 'wine', path: 'M-31-31 31 31M31-31-31 31', width: 20 },
  'bold-arch': { colour: 'teal', path: 'M-38 38V0A38 38 0 0 1 38 0V38H21V0A21 21 0 0 0-21 0V38z' },
  'bold-diamond': { colour: 'pink', path: 'M0-43 30 0 0 43-30 0z' },
  'bold-spiral': {
    colour: 'purple',
    path: 'M2 2A7 7 0 0 0-12-2 20 19 0 0 0 28-2 33 36 0 0 0-38-2 41 41 0 0 0 22 36',
    width: 10,
  },
  'bold-steps': { colour: 'blue', path: 'M-38 38V17H-11V-11H17V-38H38V38z' },
  'bold-sun': { colour: 'orange', path: SUN },
  'bold-flag': { colour: 'red', path: 'M-33 42V-39H38L21-17 38 5H-30V42z' },
  'bold-dots': {
    colour: 'teal',
    path: [0, 1, 2].map((dot) => disc(14, polar(30, dot / 3, [0, 7]))).join(''),
  },
  'bold-chevrons': { colour: 'lime', path: 'M-34-34 0-8 34-34M-34 8 0 34 34 8', width: 16 },
  'bold-semicircle': { colour: 'wine', path: 'M-43 20A43 43 0 0 1 43 20z' },
  'bold-pinwheel': {
    colour: 'sky',
    path: 'M0 0V-43A22 22 0 0 1 0 0H43A22 22 0 0 1 0 0V43A22 22 0 0 1 0 0H-43A22 22 0 0 1 0 0z',
  },
  'bold-leaf': { colour: 'green', path: 'M-37 37C-44-14-14-40 38-38 40 14 14 44-37 37z' },
  'bold-checkers': { colour: 'navy', path: 'M-38-38H-4V-4H-38zM4 4H38V38H4z' },
  'bold-flame': {
    colour: 'orange',
    path: 'M-3-43C16-32 17-17 14-5 20-7 24-12 26-18 40 6 34 42 0 42-32 42-38 12-24-9-22-2-19 1-15 3-17-14 0-24-3-43z',
  },
  'bold-stripes': { colour: 'teal', path: 'M-31-35V35M0-35V35M31-35V35', width: 14 },

  'bold-infinity': {
    colour: 'navy',
    path: 'M0 0C-13-25-40-22-40 0S-13 25 0 0 40-22 40 0 13 25 0 0z',
    width: 11,
  },
  'bold-bell': {
    colour: 'yellow',
    path: `M-37 26C-24 14-27-2-24-14-19-40 19-40 24-14 27-2 24 14 37 26z${disc(7, [0, 35])}${disc(4, [0, -38])}`,
  },
  'bold-arrow': { colour: 'red', path: 'M-41-9H5V-34L42 0 5 34V9H-41z' },
  'bold-check': { colour: 'green', path: 'M-34 5-12 29 34-29', width: 22 },
  'bold-tower': {
    colour: 'purple',
    path: 'M-29-40H-22V-26H-4V-40H4V-26H22V-40H29V-14L17-6V24L29 33V41H-29V33L-17 24V-6L-29-14z',
  },
  'bold-grid': { colour: 'lime', path: 'M-17-39V39M17-39V39M-39-17H39M-39 17H39', width: 11 },
  'bold-eye': { colour: 'sky', path: `M-41 0Q0-52 41 0 0 52-41 0z${disc(4)}`, width: 10 },
  'bold-fish': {
    colour: 'blue',
    path:
      'M43 0Q32-20 15-23Q6-34-12-34L-7-19Q-16-13-22-3L-41-23Q-34 0-41 23L-22 3Q-16 13-7 19L-10 32Q6 32 15 23Q32 20 43 0z' +
      disc(11, [17, -1]),
  },
  'bold-lotus': {
    colour: 'pink',
    path:
      'M0-39Q18-18 6 12Q14-13 36-19Q37 9 12 22Q28 13 43 20Q26 40 0 29' +
      'Q-26 40-43 20Q-28 13-12 22Q-37 9-36-19Q-14-13-6 12Q-18-18 0-39z',
  },
  'bold-frame': { colour: 'wine', path: 'M-34-34H34V34H-34z', width: 13 },
};
