import * as v from 'valibot';
import { range } from '../../core/lists';
import type { Mode } from '../../core/mode';
import { FACES_PER_SET, PICTURE_SETS, type PictureSet } from '../../core/pictures';
import { type Random, shuffled } from '../../core/random';
import { type Schema, eachOrDefault, idSchema, listOf, wholeNumber } from '../../core/schemas';
import { parseSize } from '../../core/size';
import {
  type MemoryMove,
  type MemorySetup,
  type MemoryState,
  memoryGame,
} from '../../games/memory/game';

export const MEMORY_SIZES = ['3x4', '4x4', '4x5', '4x6', '5x6'] as const;
export const TIME_LIMITS = [30, 60, 90, 120, 180, 300] as const;
export const MISTAKE_LIMITS = [1, 3, 5, 10, 15, 20] as const;

/** `auto` follows the size. */
export type Limit = number | 'auto' | 'off';

export interface MemoryOptions {
  readonly size: (typeof MEMORY_SIZES)[number];
  readonly seconds: Limit;
  readonly mistakes: Limit;
  readonly strict: boolean;
  readonly pictures: PictureSet;
}

export const memoryOptionsIn = eachOrDefault<MemoryOptions>(
  {
    size: v.picklist(MEMORY_SIZES),
    seconds: v.picklist(['auto', 'off', ...TIME_LIMITS]),
    mistakes: v.picklist(['auto', 'off', ...MISTAKE_LIMITS]),
    strict: v.boolean(),
    pictures: v.picklist(PICTURE_SETS),
  },
  { size: '3x4', seconds: 'auto', mistakes: 'auto', strict: false, pictures: 'animals' },
);

const SECONDS_PER_PAIR = 10;
const MAX_SIDE = 6;

/** The limits that `auto` stands for: 60 s and five mistakes for 12 cards. */
export function usualLimits(size: MemoryOptions['size']): { seconds: number; mistakes: number } {
  const { width, height } = parseSize(size);
  const pairs = (width * height) / 2;
  return { seconds: pairs * SECONDS_PER_PAIR, mistakes: pairs - 1 };
}

function dealCards(count: number, random: Random): number[] {
  const faces = shuffled(range(FACES_PER_SET), random).slice(0, count / 2);
  return shuffled([...faces, ...faces], random);
}

function limitInForce(limit: Limit, usual: number): number | null {
  if (limit === 'off') return null;
  return limit === 'auto' ? usual : limit;
}

function isDealt({ width, height, cards }: MemorySetup): boolean {
  const copiesOf = (face: number): number => cards.filter((other) => other === face).length;
  return cards.length === width * height && cards.every((face) => copiesOf(face) === 2);
}

const setupSchema: Schema<MemorySetup> = v.object({
  width: wholeNumber(1, MAX_SIDE),
  height: wholeNumber(1, MAX_SIDE),
  cards: listOf(wholeNumber(0, 99), MAX_SIDE * MAX_SIDE),
  pictures: idSchema,
  limitMs: v.nullable(wholeNumber(1)),
  mistakeLimit: v.nullable(wholeNumber(1)),
  strict: v.boolean(),
});

export const memory: Mode<MemorySetup, MemoryState, MemoryMove> = {
  id: 'memory',
  game: memoryGame,
  setupSchema: v.pipe(setupSchema, v.check(isDealt)),
  moveSchema: wholeNumber(),

  create({ options, random }) {
    const { size, strict, pictures, ...limits } = memoryOptionsIn(options);
    const { width, height } = parseSize(size);
    const usual = usualLimits(size);
    const seconds = limitInForce(limits.seconds, usual.seconds);
    const mistakeLimit = limitInForce(limits.mistakes, usual.mistakes);
    const cards = dealCards(width * height, random);
    const limitMs = seconds && seconds * 1000;
    return { width, height, cards, pictures, limitMs, mistakeLimit, strict };
  },

  // New cards, or a restart would be a free look.
  restart: ({ run: { setup } }, random) => ({
    ...setup,
    cards: dealCards(setup.cards.length, random),
  }),

  progress: ({ run: { setup, elapsed }, state }) => ({
    pairsLeft: (setup.cards.length - state.matched.size) / 2,
    timeLeftMs: setup.limitMs === null ? undefined : Math.max(0, setup.limitMs - elapsed),
  }),

  outcome: ({ run: { setup, elapsed }, status }) => ({
    category: `memory/${setup.width}x${setup.height}`,
    won: status === 'won',
    timeMs: elapsed,
  }),

  feats: ({ run: { setup }, state, status }) => ({
    'memory/flawless': status === 'won' && state.mistakes === 0 ? setup.cards.length : 0,
  }),
};
