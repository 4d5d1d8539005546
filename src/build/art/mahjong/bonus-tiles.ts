// Any flower matches any flower, and any season any season, so each four share one frame.
import { glyph } from './glyphs.ts';
import { INK, circle, placed, rosette, shape, stroke } from './ink.ts';

const { pink, teal, ivory } = INK;
const GOLD = '#ffc93c';

const petal = (length: number, width: number, colour: string): string =>
  shape(`M0 0Q${width} ${-length * 0.6} 0 ${-length} ${-width} ${-length * 0.6} 0 0`, colour);

const PLUM = rosette(circle([0, -15], 10.5, ivory), 5) + circle([0, 0], 8, GOLD);

const ORCHID =
  rosette(petal(29, 11, ivory), 3) +
  [-62, 62].map((degrees) => placed(petal(27, 19, ivory), [0, 0], degrees)).join('') +
  placed(petal(20, 13, GOLD), [0, -3], 180);

const CHRYSANTHEMUM = rosette(petal(29, 6.5, ivory), 14) + circle([0, 0], 8, GOLD);

const BAMBOO_SPRIG =
  stroke('M-11 24V6M-11-1V-22', 7, GOLD) +
  [48, 86, 124].map((degrees) => placed(petal(31, 9, ivory), [-5, 1], degrees)).join('');

export const FLOWERS = [PLUM, ORCHID, CHRYSANTHEMUM, BAMBOO_SPRIG].map(
  (flower) => circle([0, 0], 35, pink) + flower,
);

export const FLOWER_SIGN = rosette(circle([0, -7], 5, pink), 5) + circle([0, 0], 3.2, ivory);

export const SEASONS = ['春', '夏', '秋', '冬'].map(
  (season) =>
    `<rect x="-32" y="-38" width="64" height="76" rx="11" fill="${teal}"/>` +
    glyph(season, [0, 0], [54, 60], ivory),
);

export const SEASON_SIGN = circle([0, 0], 5.5, teal) + rosette(stroke('M0 9v2.5', 2.6, teal), 8);
