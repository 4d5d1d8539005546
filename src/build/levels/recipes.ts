import type { Difficulty } from '../../games/link/deal/difficulties';
import type { Recipe } from '../../games/link/deal/recipe';

export interface ChapterPlan {
  readonly dealing: Difficulty;
  /** The share of games in which the nearest-pair player should get stuck, mid-chapter. */
  readonly deadEndRate: number;
  /** The first level aims this share below that rate, and the last as much above. */
  readonly ramp?: number;
  readonly recipes: readonly Recipe[];
}

/** A chapter's first level shows its new idea plainly; later levels mix in earlier ideas. */
export const CHAPTER_PLANS: readonly ChapterPlan[] = [
  // Plain boards
  {
    dealing: 'easy',
    deadEndRate: 0,
    recipes: [
      { layout: [4, 6], faces: 4 },
      { layout: [4, 6], faces: 5 },
      { layout: [4, 7], faces: 6 },
      { layout: [5, 6], faces: 7 },
      { layout: [4, 8] },
      { layout: [6, 6] },
      { layout: [5, 8] },
      { layout: [6, 7] },
      { layout: [6, 8] },
      { layout: [6, 8] },
    ],
  },
  // Shapes
  {
    dealing: 'normal',
    deadEndRate: 0.03,
    recipes: [
      { layout: 'heart' },
      { layout: 'tree' },
      { layout: 'fish' },
      { layout: 'house' },
      { layout: 'cat' },
      { layout: 'key' },
      { layout: 'boat' },
      { layout: 'butterfly' },
      { layout: 'rabbit' },
      { layout: 'rocket' },
    ],
  },
  // Stones
  {
    dealing: 'normal',
    deadEndRate: 0.07,
    recipes: [
      { layout: 'die' },
      { layout: [5, 8], stones: 2 },
      { layout: 'mushroom' },
      { layout: [6, 8], stones: 4 },
      { layout: 'ghost' },
      { layout: [6, 8], stones: 6 },
      { layout: 'owl' },
      { layout: 'robot' },
      { layout: 'skull' },
      { layout: [6, 9], stones: 6 },
    ],
  },
  // Sliding sideways
  {
    dealing: 'normal',
    deadEndRate: 0.11,
    recipes: [
      { layout: [5, 6], rule: 'left' },
      { layout: [5, 8], rule: 'right' },
      { layout: 'flag', rule: 'left' },
      { layout: [6, 7], rule: 'right' },
      { layout: 'boot', rule: 'left' },
      { layout: [6, 8], rule: 'right', stones: 2 },
      { layout: 'letterE', rule: 'left' },
      { layout: 'die', rule: 'right' },
      { layout: [6, 9], rule: 'left', stones: 4 },
      { layout: [6, 10], rule: 'right' },
    ],
  },
  // Ice
  {
    dealing: 'normal',
    deadEndRate: 0.15,
    recipes: [
      { layout: 'iceCube' },
      { layout: 'mountain' },
      { layout: 'iceCream' },
      { layout: [6, 8], rule: 'left', ice: 4 },
      { layout: 'umbrella' },
      { layout: [6, 9], stones: 4, ice: 6 },
      { layout: 'egg' },
      { layout: [6, 9], rule: 'right', ice: 8 },
      { layout: 'snowman' },
      { layout: [6, 10], rule: 'left', stones: 2, ice: 8 },
    ],
  },
  // Splitting apart
  {
    dealing: 'normal',
    deadEndRate: 0.19,
    recipes: [
      { layout: [6, 8], rule: 'split-x' },
      { layout: [6, 8], rule: 'split-y' },
      { layout: 'letterH', rule: 'split-x' },
      { layout: 'hammer', rule: 'split-y' },
      { layout: 'ladder', rule: 'split-x', ice: 4 },
      { layout: [6, 9], rule: 'split-y', stones: 4 },
      { layout: 'magnet', rule: 'split-x' },
      { layout: 'hourglass', rule: 'split-y', ice: 4 },
      { layout: [6, 10], rule: 'split-x', stones: 4, ice: 6 },
      { layout: [7, 10], rule: 'split-y', stones: 4, ice: 6 },
    ],
  },
  // Falling and rising
  {
    dealing: 'normal',
    deadEndRate: 0.23,
    recipes: [
      { layout: [5, 6], rule: 'down' },
      { layout: [5, 8], rule: 'up' },
      { layout: 'boot', rule: 'down' },
      { layout: [6, 8], rule: 'up', stones: 2 },
      { layout: 'crown', rule: 'down' },
      { layout: 'bottle', rule: 'down' },
      { layout: 'shield', rule: 'up' },
      { layout: 'castle', rule: 'down' },
      { layout: [6, 10], rule: 'up', ice: 6 },
      { layout: [7, 10], rule: 'down', stones: 4, ice: 6 },
    ],
  },
  // Closing in
  {
    dealing: 'normal',
    deadEndRate: 0.27,
    recipes: [
      { layout: [6, 8], rule: 'close-x' },
      { layout: [6, 8], rule: 'close-y' },
      { layout: 'goblet', rule: 'close-x' },
      { layout: 'bow', rule: 'close-y' },
      { layout: 'bell', rule: 'close-x', ice: 4 },
      { layout: [6, 10], rule: 'close-y', stones: 4 },
      { layout: 'arrow', rule: 'close-x', ice: 4 },
      { layout: 'owl', rule: 'close-y' },
      { layout: [7, 10], rule: 'close-x', ice: 8 },
      { layout: [7, 10], rule: 'close-y', stones: 4, ice: 6 },
    ],
  },
  // Shearing
  {
    dealing: 'normal',
    deadEndRate: 0.31,
    recipes: [
      { layout: [6, 8], rule: 'shear-x' },
      { layout: [6, 8], rule: 'shear-y' },
      { layout: 'die', rule: 'shear-x', ice: 4 },
      { layout: [6, 9], rule: 'shear-y', stones: 2 },
      { layout: [6, 10], rule: 'shear-x', ice: 6 },
      { layout: [6, 10], rule: 'shear-y', ice: 6 },
      { layout: [7, 9], rule: 'shear-x', stones: 5 },
      { layout: [7, 10], rule: 'shear-y', stones: 4 },
      { layout: [7, 10], rule: 'shear-x', stones: 4, ice: 6 },
      { layout: [7, 11], rule: 'shear-y', stones: 3, ice: 8 },
    ],
  },
  // Into the corners
  {
    dealing: 'normal',
    deadEndRate: 0.35,
    recipes: [
      { layout: [6, 7], rule: 'down-left' },
      { layout: [6, 8], rule: 'down-right' },
      { layout: [6, 8], rule: 'up-left' },
      { layout: [6, 8], rule: 'up-right' },
      { layout: 'stairs', rule: 'down-left' },
      { layout: [6, 10], rule: 'down-right', stones: 4 },
      { layout: 'flag', rule: 'up-left', ice: 4 },
      { layout: [6, 10], rule: 'up-right', ice: 2, faces: 10 },
      { layout: [7, 10], rule: 'down-left', stones: 4, faces: 11 },
      { layout: [7, 10], rule: 'up-right', stones: 2, ice: 2, faces: 11 },
    ],
  },
  // Outward and inward
  {
    dealing: 'normal',
    deadEndRate: 0.39,
    recipes: [
      { layout: [6, 10], rule: 'outward' },
      { layout: [6, 8], rule: 'inward' },
      { layout: 'diamond', rule: 'inward' },
      { layout: 'frame', rule: 'outward', ice: 8 },
      { layout: 'cross', rule: 'inward' },
      { layout: [7, 10], rule: 'outward', stones: 6 },
      { layout: 'egg', rule: 'inward' },
      { layout: [7, 11], rule: 'outward', stones: 5, ice: 8 },
      { layout: [7, 10], rule: 'inward', stones: 4, ice: 6, faces: 13 },
      { layout: [7, 12], rule: 'outward', stones: 6, ice: 8 },
    ],
  },
  // Everything together
  {
    dealing: 'normal',
    deadEndRate: 0.43,
    recipes: [
      { layout: [7, 10], rule: 'left', stones: 4, ice: 6 },
      { layout: 'snowman', rule: 'close-x' },
      { layout: [7, 12], ice: 12 },
      { layout: 'castle', rule: 'down', ice: 6 },
      { layout: [7, 12], rule: 'split-y', stones: 6, ice: 8 },
      { layout: 'shield', rule: 'inward', faces: 12 },
      { layout: [7, 12], rule: 'shear-x', stones: 6, ice: 10 },
      { layout: [7, 12], rule: 'close-y', stones: 4, ice: 4 },
      { layout: [7, 11], rule: 'up-left', stones: 3, ice: 2, faces: 12 },
      { layout: [7, 12], rule: 'down', stones: 4, ice: 8 },
    ],
  },
  // Face-down tiles
  {
    dealing: 'normal',
    deadEndRate: 0.16,
    ramp: 1,
    recipes: [
      { layout: 'cloud', faceDown: 4, faces: 6 },
      { layout: 'moon', faceDown: 10 },
      { layout: 'acorn', faceDown: 18 },
      { layout: [6, 8], rule: 'left', faceDown: 26 },
      { layout: 'question', faceDown: 24 },
      { layout: 'leaf', faceDown: 30, ice: 4 },
      { layout: [6, 9], rule: 'split-x', faceDown: 36, stones: 4 },
      { layout: 'mask', faceDown: 36, stones: 2 },
      { layout: [6, 10], rule: 'down', faceDown: 44 },
      { layout: [7, 10], rule: 'close-x', faceDown: 54, ice: 4 },
    ],
  },
  // Keys and locks
  {
    dealing: 'normal',
    deadEndRate: 0.18,
    ramp: 1,
    recipes: [
      { layout: 'padlock', locks: 4, faces: 7 },
      { layout: 'chest', locks: 6 },
      { layout: 'gate', locks: 10 },
      { layout: [6, 8], rule: 'right', locks: 8 },
      { layout: 'vase', locks: 12, stones: 2 },
      { layout: [6, 9], rule: 'down', locks: 8 },
      { layout: 'scroll', rule: 'close-x', locks: 12 },
      { layout: 'pagoda', locks: 12, ice: 4 },
      { layout: [7, 10], rule: 'shear-x', locks: 14, stones: 4 },
      { layout: [7, 11], rule: 'split-y', locks: 16, stones: 3, ice: 4 },
    ],
  },
  // Fuses
  {
    dealing: 'normal',
    deadEndRate: 0.2,
    ramp: 1,
    recipes: [
      { layout: 'candle', fuses: 1, fuseSlack: 3, faces: 6 },
      { layout: 'bomb', fuses: 1, fuseSlack: 2 },
      { layout: 'lightning', fuses: 1 },
      { layout: [6, 8], rule: 'left', fuses: 1 },
      { layout: 'star', fuses: 2 },
      { layout: 'flame', fuses: 3 },
      { layout: 'volcano', fuses: 3, stones: 2 },
      { layout: [6, 10], rule: 'down', fuses: 2, faces: 13 },
      { layout: [7, 10], rule: 'close-y', fuses: 3, ice: 4 },
      { layout: [7, 10], rule: 'up', fuses: 4, stones: 2, faces: 13 },
    ],
  },
  // Every tile together
  {
    dealing: 'normal',
    deadEndRate: 0.24,
    ramp: 0.9,
    recipes: [
      { layout: 'kite', faceDown: 6, locks: 4, faces: 8 },
      { layout: 'lantern', locks: 8, fuses: 2, fuseSlack: 2 },
      { layout: 'knot', faceDown: 26, fuses: 2 },
      { layout: 'anchor', faceDown: 8, locks: 6, fuses: 2, ice: 2 },
      { layout: [6, 10], rule: 'down', faceDown: 30, locks: 8, faces: 12 },
      { layout: 'trophy', rule: 'close-x', faceDown: 10, locks: 8, fuses: 2 },
      { layout: [7, 10], rule: 'shear-y', locks: 10, fuses: 2, stones: 4, faces: 13 },
      { layout: [7, 10], rule: 'outward', faceDown: 16, fuses: 3, ice: 4, faces: 14 },
      { layout: 'dragon', faceDown: 12, locks: 10, fuses: 3, ice: 2 },
      {
        layout: [7, 12],
        rule: 'down',
        faceDown: 16,
        locks: 12,
        fuses: 3,
        stones: 4,
        ice: 4,
        faces: 12,
      },
    ],
  },
];
