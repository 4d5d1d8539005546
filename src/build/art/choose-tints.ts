import { distance, fromHex, oklab, type Triple } from './colour.ts';
import { difference, glanceAt, type Glance } from './differences.ts';
import { seenWith } from './visions.ts';

// Pastels spread evenly in Oklab. They avoid grey, and the amber that marks a chosen tile.
/** Small boards use only the first faces, which get the tints that lie farthest apart. */
const FIRST_TINTS = [
  '#ffc0c6',
  '#ead29c',
  '#d8f9a8',
  '#9ce1a5',
  '#8afff3',
  '#81dbff',
  '#cfe7ff',
  '#dec6ff',
];
const LATER_TINTS = [
  '#abd8db',
  '#ffd8c9',
  '#ccf9d2',
  '#ffe1ff',
  '#81e7d5',
  '#ccdb87',
  '#ffeaba',
  '#b7d2ff',
  '#9cf6c6',
  '#99edff',
  '#ead2e7',
  '#ffbaf0',
  '#e1ccbd',
  '#ffc3a2',
  '#c0f9f9',
  '#c0d8b1',
  '#f0e48d',
  '#cfe4d5',
];
/** The pastels leave no room for more, so most of these are stronger greens and cyans. */
const LAST_TINTS = [
  '#12e4ff',
  '#f6ffc6',
  '#8af3a2',
  '#4bfce1',
  '#c6ed81',
  '#12e7de',
  '#fcff99',
  '#4ee7ba',
  '#aeffa2',
  '#a8e178',
];
/** A face gets a tint of the group that its own index falls in. */
const PALETTE = [FIRST_TINTS, LATER_TINTS, LAST_TINTS].flatMap((group) =>
  group.map((hex) => ({ hex, group })),
);

/** Tints this far apart in Oklab are plainly different, and more distance gains nothing. */
const CLEAR_DISTANCE = 0.14;
/** How much it counts that a tint is in its picture's own hue. It settles only near ties. */
const HARMONY = 0.15;

interface Tint {
  readonly hex: string;
  readonly colour: Triple;
  /** As the commonest colour blindness shows it. */
  readonly deuteranopia: Triple;
}

interface Tile {
  readonly face: string;
  readonly group: readonly string[];
  readonly hue: number;
  /** To each face of the set. */
  readonly likenesses: readonly number[];
  tint: Tint;
}

function readTint(hex: string): Tint {
  const light = fromHex(hex);
  return { hex, colour: oklab(light), deuteranopia: oklab(seenWith('deuteranopia', light)) };
}

function hueOf(pixels: readonly Triple[]): number {
  const total = (axis: 1 | 2): number => pixels.reduce((sum, pixel) => sum + pixel[axis], 0);
  return Math.atan2(total(2), total(1));
}

/** Steep, so that one pair of lookalikes outweighs many pairs that nobody confuses. */
function likeness(a: Glance, b: Glance): number {
  return a === b ? 0 : (12 / difference(a, b, ['colour'])) ** 6 + (8 / difference(a, b)) ** 4;
}

function clash(a: Tint, b: Tint): number {
  const nearness = (view: 'colour' | 'deuteranopia'): number =>
    Math.max(0, 1 - distance(a[view], b[view]) / CLEAR_DISTANCE) ** 2;
  return 4 * nearness('colour') + nearness('deuteranopia');
}

function cost(tile: Tile, tiles: readonly Tile[]): number {
  return tiles.reduce(
    (sum, other, index) => sum + (tile.likenesses[index] ?? 0) * clash(tile.tint, other.tint),
    -HARMONY * Math.cos(tile.hue - hueOf([tile.tint.colour])),
  );
}

function swapIfBetter(a: Tile, b: Tile, tiles: readonly Tile[]): boolean {
  const before = cost(a, tiles) + cost(b, tiles);
  [a.tint, b.tint] = [b.tint, a.tint];
  if (cost(a, tiles) + cost(b, tiles) < before) return true;
  [a.tint, b.tint] = [b.tint, a.tint];
  return false;
}

/** Swaps tints within each group of `movable` until no swap does better among `tiles`. */
function settle(movable: readonly Tile[], tiles: readonly Tile[]): void {
  for (let improved = true; improved;) {
    improved = false;
    for (const a of movable) {
      for (const b of movable) {
        if (a.group === b.group && swapIfBetter(a, b, tiles)) improved = true;
      }
    }
  }
}

/** Shares out the tints among a set's faces, so that those which look alike get unlike tints. */
export async function chooseTints(faces: readonly string[]): Promise<Record<string, string>> {
  const seen = await Promise.all(
    faces.map(async (face) => ({ face, glance: await glanceAt(face) })),
  );
  const tiles = seen.map(({ face, glance }, index): Tile => {
    const start = PALETTE[index];
    if (!start) throw new Error(`There is no tint left for "${face}"`);
    const likenesses = seen.map((other) => likeness(glance, other.glance));
    return {
      face,
      group: start.group,
      hue: hueOf(glance.colour),
      likenesses,
      tint: readTint(start.hex),
    };
  });

  // The last faces have no say in the tints of the others, which boards without them show too.
  const common = tiles.slice(0, FIRST_TINTS.length + LATER_TINTS.length);
  settle(common, common);
  settle(tiles.slice(common.length), tiles);
  return Object.fromEntries(tiles.map(({ face, tint }) => [face, tint.hex]));
}
