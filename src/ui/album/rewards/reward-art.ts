import type { Settings } from '../../../store/settings';
import type { LinkEffect, Material, RewardArt } from '../../painter/scene';

const WHOLE = 'M0 0H100V100H0z';

/** A line round the tile's top, this far in from its edge. */
function rim(inset: number): string {
  const radius = 20 - inset;
  const corner = (x: number, y: number): string =>
    `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M24 ${2.5 + inset}h52${corner(1, 1)}v44${corner(-1, 1)}h-52${corner(-1, -1)}v-44${corner(1, -1)}z`;
}

/** Washes are thin, so that each face's own tint shows through, and all else keeps to the edge or is faint. */
const MATERIALS = {
  jade: {
    lip: '#0f7a52',
    strokes: [
      [WHOLE, '#9be8bd80'],
      ['M0 34Q26 34 40 0M58 92Q70 60 100 56', '#ffffff70', 7],
      [rim(0), '#4fc48f', 8],
    ],
  },
  wood: {
    lip: '#6b3a12',
    strokes: [
      [WHOLE, '#f2c98aa8'],
      [
        'M16 0q6 22 0 44t2 46M34 0q-5 26 1 48t-2 42M54 0q7 20 0 46t3 44M72 0q-6 24 1 44t-1 46M87 0q4 30-1 50t1 40',
        '#b4762f48',
        2.6,
      ],
      [rim(0), '#c68d48', 5],
    ],
  },
  porcelain: {
    lip: '#1c3a94',
    strokes: [
      [WHOLE, '#ffffff90'],
      [rim(5.5), '#2a4fb4', 2.4],
      ['M11 20q10 0 10-10M79 10q0 10 10 10M89 69q-10 0-10 10M21 79q0-10-10-10', '#2a4fb4', 2.4],
    ],
  },
  amethyst: {
    lip: '#5a2cb0',
    strokes: [
      [WHOLE, '#d9c0ff90'],
      ['M0 0h62L0 50zM100 30v60H48z', '#ffffff50'],
      ['M100 0v34L66 0zM0 90V58l34 32z', '#a678f048'],
      [rim(0), '#b18af5', 6],
    ],
  },
  quartz: {
    lip: '#b8406e',
    strokes: [
      [WHOLE, '#ffd3e0a0'],
      ['M0 26l18 3 12-14 16-3 8-12M100 50l-16 4-8 14-18 6-6 16M18 29l-4 20', '#e888aa70', 2],
      [rim(0), '#f59dbb', 6],
    ],
  },
  lacquer: {
    lip: '#5c0a0a',
    strokes: [
      [WHOLE, '#fff3d060'],
      [rim(0), '#b0221c', 11],
      [rim(6), '#f0be3c', 2],
    ],
  },
} satisfies Record<string, Material>;

const LINK_EFFECTS = {
  petals: {
    colours: ['#ff9cc4', '#ffd3e4', '#ff7ab0', '#fff0f5', '#ff5f9e'],
    shard: 'M0 1C-1 .2-.7-.8-.2-.95L0-.65.2-.95C.7-.8 1 .2 0 1',
    sink: 1.3,
  },
  bubbles: {
    colours: ['#7fe6ff', '#d9faff', '#5cc8ff', '#a5fff0', '#b9c4ff'],
    shard: 'M-1 0A1 1 0 0 0 1 0 1 1 0 0 0-1 0M-.66.1A.7.7 0 0 1 .74.1.7.7 0 0 1-.66.1',
    sink: -1.1,
  },
  stardust: {
    colours: ['#c9a6ff', '#fff3b0', '#ffd84f', '#ffffff', '#ffb9f0'],
    shard: 'M0-1Q.16-.16 1 0 .16.16 0 1-.16.16-1 0-.16-.16 0-1',
    sink: 0,
  },
  rainbow: {
    colours: ['#ff6b6b', '#ffb340', '#fff06a', '#62e89a', '#6ab8ff'],
    shard: 'M0 .9C-1.4-.1-.6-1.2 0-.45.6-1.2 1.4-.1 0 .9',
    sink: 0.5,
  },
} satisfies Record<string, LinkEffect>;

export type MaterialId = keyof typeof MATERIALS;
export type LinkEffectId = keyof typeof LINK_EFFECTS;
export type RewardChoices = Pick<Settings, 'material' | 'linkEffect'>;

/** An id that this release does not know gives the usual look. */
export function artOf({ material, linkEffect }: RewardChoices): RewardArt {
  return {
    material: new Map<string, Material>(Object.entries(MATERIALS)).get(material),
    linkEffect: new Map<string, LinkEffect>(Object.entries(LINK_EFFECTS)).get(linkEffect),
  };
}
