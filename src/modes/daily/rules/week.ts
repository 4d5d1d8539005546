// What each day's board is made of. Every phone must agree for good, so tests pin samples.

import { dayNumber, weekdayOf } from '../../../core/dates';
import { itemAt } from '../../../core/lists';
import type { Rule } from '../../../games/link/board/movement';
import type { AimedRecipe } from '../../../games/link/deal/aimed-deal';
import type { Shape } from '../../../games/link/deal/shapes';

/** From this Monday on, each weekday has a character. */
const FIRST_OF_CHARACTERS = '2027-03-01';
const CHARACTERS = ['shapes', 'ice', 'locks', 'fuses', 'face-down', 'mahjong', 'big'] as const;

export type DayCharacter = (typeof CHARACTERS)[number];

export type DayRecipe = AimedRecipe & { readonly rule: Rule };

/** Before that, from Monday, on a plain rectangle. */
const PLAIN_WEEK: Rule[] = ['still', 'split-x', 'left', 'close-y', 'shear-x', 'down', 'inward'];

export const PLAIN_SIZE = { width: 6, height: 10 };

const SHAPES: Shape[] = [
  'butterfly',
  'pagoda',
  'rocket',
  'vase',
  'owl',
  'star',
  'castle',
  'lantern',
  'rabbit',
  'trophy',
  'ghost',
  'anchor',
  'goblet',
  'leaf',
  'robot',
  'knot',
  'hourglass',
  'dragon',
  'bell',
  'mask',
  'volcano',
];

/** The weeks take turns with a weekday's rules. */
const RULES: Record<DayCharacter, Rule[]> = {
  shapes: ['still'],
  ice: ['left', 'split-y', 'still', 'right', 'close-x'],
  locks: ['down', 'split-x', 'close-y', 'still'],
  fuses: ['still', 'right', 'split-x'],
  'face-down': ['close-x', 'still', 'up', 'shear-x', 'left', 'outward'],
  mahjong: ['still'],
  big: ['still', 'split-x', 'left', 'split-y', 'right'],
};

const RECIPES: Record<DayCharacter, (week: number) => AimedRecipe> = {
  shapes: (week) => ({ layout: inTurn(SHAPES, week), deadEndRate: 0.05 }),
  ice: () => ({ layout: [6, 10], ice: 10, deadEndRate: 0.12 }),
  locks: () => ({ layout: [6, 10], locks: 12, deadEndRate: 0.15 }),
  fuses: () => ({ layout: [6, 10], fuses: 3, fuseSlack: 2, deadEndRate: 0.2 }),
  'face-down': () => ({ layout: [6, 10], faceDown: 38, deadEndRate: 0.15 }),
  mahjong: () => ({ layout: [7, 12], faces: 21, deadEndRate: 0.05 }),
  big: () => ({ layout: [9, 16], deadEndRate: 0.06 }),
};

const inTurn = <Item>(items: readonly Item[], week: number): Item =>
  itemAt(items, week % items.length);

export const characterOf = (date: string): DayCharacter | undefined =>
  date < FIRST_OF_CHARACTERS ? undefined : itemAt(CHARACTERS, weekdayOf(date));

export const plainRule = (date: string): Rule => itemAt(PLAIN_WEEK, weekdayOf(date));

export function recipeOf(date: string, character: DayCharacter): DayRecipe {
  const week = Math.floor((dayNumber(date) - dayNumber(FIRST_OF_CHARACTERS)) / 7);
  return { ...RECIPES[character](week), rule: inTurn(RULES[character], week) };
}
