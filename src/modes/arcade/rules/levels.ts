import { itemAt } from '../../../core/lists';
import { DEALT_SETS, FACES_PER_SET, type PictureSet } from '../../../core/pictures';
import { type Size, parseSize } from '../../../core/size';
import type { Rule } from '../../../games/link/board/movement';

export interface Level {
  readonly size: Size;
  readonly rule: Rule;
  readonly faces: number;
  readonly pictures: PictureSet;
  /** The full bar. */
  readonly limitMs: number;
  readonly pairRefundMs: number;
  /** What one extra time adds. */
  readonly extraMs: number;
}

/** In the order of how often simulated players reach a dead end under them. */
const GENTLE_RULES: readonly Rule[] = [
  'still',
  'split-x',
  'outward',
  'split-y',
  'close-x',
  'shear-x',
  'shear-y',
  'left',
  'right',
];
/** These then go round for ever. */
const HARSH_RULES: readonly Rule[] = [
  'down',
  'close-y',
  'up',
  'inward',
  'down-left',
  'up-right',
  'down-right',
  'up-left',
];

const SIZES = ['6x8', '6x9', '6x10', '7x10', '7x12', '8x12', '8x13', '8x14'] as const;
const BIG_SIZE = '9x16';

/** Fewer copies of each face are harder. */
const COPIES = { first: 6, step: 0.125, fewest: 4 };

/** The time allowed for each pair falls towards nothing, so that every run ends. */
const allowanceAt = (level: number): number => 20_000 / (level + 2);
/** This much of the allowance is paid as each pair is played. The rest is the bar. */
const REFUNDED_SHARE = 0.25;
const LONGEST_EXTRA_MS = 20_000;
/** Extra time shrinks with a short bar, or a quick player could live on it. */
const EXTRA_SHARE_OF_BAR = 0.25;

const inWholeSeconds = (ms: number): number => 1000 * Math.max(1, Math.round(ms / 1000));

export function levelOf(level: number, isBig: boolean): Level {
  const index = level - 1;
  const size = parseSize(isBig ? BIG_SIZE : itemAt(SIZES, Math.min(index, SIZES.length - 1)));
  const tiles = size.width * size.height;
  const copies = Math.max(COPIES.fewest, COPIES.first - COPIES.step * index);
  const allowanceMs = allowanceAt(level);
  const limitMs = inWholeSeconds((tiles / 2) * allowanceMs * (1 - REFUNDED_SHARE));
  return {
    size,
    rule:
      GENTLE_RULES[index] ??
      itemAt(HARSH_RULES, (index - GENTLE_RULES.length) % HARSH_RULES.length),
    faces: Math.min(FACES_PER_SET, Math.floor(tiles / copies)),
    pictures: itemAt(DEALT_SETS, index % DEALT_SETS.length),
    limitMs,
    pairRefundMs: Math.round(allowanceMs * REFUNDED_SHARE),
    extraMs: Math.min(LONGEST_EXTRA_MS, inWholeSeconds(limitMs * EXTRA_SHARE_OF_BAR)),
  };
}
