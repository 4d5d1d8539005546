// What each endless level is made of. Every phone must agree for good, so tests pin samples.

import { itemAt } from '../../../core/lists';
import type { PictureSet } from '../../../core/pictures';
import { type Random, pickOne, randomSeed, seededRandom } from '../../../core/random';
import { STONE, countTiles, isFrozen } from '../../../games/link/board/board';
import type { Rule } from '../../../games/link/board/movement';
import type { AimedRecipe } from '../../../games/link/deal/aimed-deal';
import { type Recipe, keepsShape, layoutOf } from '../../../games/link/deal/recipe';
import { SHAPE_IDS, shapeLayout } from '../../../games/link/deal/shapes';
import { LEVEL_COUNT } from './chapters';

/** A list of its own, because a new set must not change a level. */
export const SETS: PictureSet[] = [
  'fruit',
  'snacks',
  'animals',
  'nature',
  'travel',
  'play',
  'home',
];

/** Shapes that are added later stay out, for the same reason. */
const SHAPE_COUNT = 66;
const SHAPED_SHARE = 0.75;

const SPECIALS = ['stones', 'ice', 'faceDown', 'locks', 'fuses'] as const;

type Special = (typeof SPECIALS)[number];

/** Rules that feel alike, gentlest first. */
const FAMILIES: readonly (readonly Rule[])[] = [
  ['still'],
  ['left', 'right'],
  ['split-x', 'split-y'],
  ['close-x', 'close-y'],
  ['down', 'up'],
  ['shear-x', 'shear-y'],
  ['outward', 'inward'],
  ['down-left', 'down-right', 'up-left', 'up-right'],
];
/** Few shapes hold under the other rules, so tiles that stay get this many more chances. */
const EXTRA_STILL_CHANCES = 2;

interface Step {
  readonly deadEndRate: number;
  /** How many of the families it draws from, and how many special tiles it mixes. */
  readonly families: number;
  readonly specials: number;
  readonly tiles: readonly [least: number, most: number];
}

/** From the easiest level of a wave to the hardest. */
const WAVE: readonly Step[] = [
  { deadEndRate: 0.02, families: 4, specials: 1, tiles: [32, 48] },
  { deadEndRate: 0.12, families: 6, specials: 1, tiles: [40, 54] },
  { deadEndRate: 0.22, families: 8, specials: 2, tiles: [44, 60] },
  { deadEndRate: 0.3, families: 8, specials: 2, tiles: [46, 70] },
  { deadEndRate: 0.38, families: 8, specials: 3, tiles: [52, 84] },
];

export const WAVE_LENGTH = WAVE.length;

const RECTANGLES = [
  [5, 8],
  [6, 7],
  [6, 8],
  [6, 9],
  [6, 10],
  [7, 10],
  [7, 12],
] as const;

/** All that a player would notice about a level. No part of it is as in the levels beside it. */
interface Character {
  readonly family: readonly Rule[];
  readonly rule: Rule;
  readonly layout: Recipe['layout'];
  readonly specials: readonly Special[];
  readonly pictures: PictureSet;
  readonly seed: number;
}

interface EndlessPlan {
  readonly recipe: AimedRecipe & { readonly rule: Rule };
  readonly pictures: PictureSet;
  readonly seed: number;
}

export const placeInWave = (level: number): number => (level - LEVEL_COUNT - 1) % WAVE_LENGTH;

export function endlessPlan(level: number): EndlessPlan {
  const { rule, layout, specials, pictures, seed } = characterOf(level);
  const place = placeInWave(level);
  const tiles = countTiles(layoutOf({ layout }));
  const evenShare = (share: number): number => 2 * Math.round((tiles * share) / 2);
  const amounts: Record<Special, number> = {
    stones: evenShare(0.06),
    ice: evenShare(0.08),
    faceDown: evenShare(0.36 + 0.05 * place),
    locks: evenShare(0.12 + 0.02 * place),
    fuses: 1 + (place >> 1),
  };
  const recipe = {
    layout,
    rule,
    ...Object.fromEntries(specials.map((special) => [special, amounts[special]])),
    fuseSlack: place === 0 ? 3 : 2,
    deadEndRate: itemAt(WAVE, place).deadEndRate,
  };
  return { recipe, pictures, seed };
}

/** An even level chooses freely, and an odd one avoids what its two neighbours chose. */
function characterOf(level: number): Character {
  const beside = level % 2 === 0 ? [] : [level - 1, level + 1];
  const neighbours = beside.filter((each) => each > LEVEL_COUNT).map(characterOf);
  const step = itemAt(WAVE, placeInWave(level));
  const random = seededRandom(level);
  const unlike = <Key extends keyof Character>(
    key: Key,
    choices: readonly Character[Key][],
  ): Character[Key][] =>
    choices.filter((choice) => neighbours.every((each) => String(each[key]) !== String(choice)));

  const still = Array<readonly Rule[]>(EXTRA_STILL_CHANCES).fill(itemAt(FAMILIES, 0));
  const family = pickOne(unlike('family', [...still, ...FAMILIES.slice(0, step.families)]), random);
  const rule = pickOne(family, random);
  const layouts = unlike('layout', layoutsFor(step, rule));
  return {
    family,
    rule,
    layout: pickLayout(layouts, random),
    specials: pickOne(unlike('specials', mixesOf(SPECIALS, step.specials)), random),
    pictures: pickOne(unlike('pictures', SETS), random),
    seed: randomSeed(random),
  };
}

/** Each step has three rectangles or more, so one is left whatever the neighbours have. */
function layoutsFor({ tiles: [least, most] }: Step, rule: Rule): Recipe['layout'][] {
  const fits = (tiles: number): boolean => tiles >= least && tiles <= most;
  const shapes = SHAPE_IDS.slice(0, SHAPE_COUNT).filter((shape) => {
    const layout = shapeLayout(shape);
    const isPlain = !layout.cells.some((cell) => cell === STONE || isFrozen(cell));
    return isPlain && fits(countTiles(layout)) && keepsShape(layout, rule);
  });
  return [...shapes, ...RECTANGLES.filter(([width, height]) => fits(width * height))];
}

function pickLayout(layouts: readonly Recipe['layout'][], random: Random): Recipe['layout'] {
  const shapes = layouts.filter((layout) => typeof layout === 'string');
  const rectangles = layouts.filter((layout) => typeof layout !== 'string');
  const isShaped = shapes.length > 0 && random() < SHAPED_SHARE;
  return isShaped ? pickOne(shapes, random) : pickOne(rectangles, random);
}

/** Every way to take `count` of the specials. */
function mixesOf(specials: readonly Special[], count: number): Special[][] {
  if (count === 0) return [[]];
  return specials.flatMap((special, index) =>
    mixesOf(specials.slice(index + 1), count - 1).map((rest) => [special, ...rest]),
  );
}
