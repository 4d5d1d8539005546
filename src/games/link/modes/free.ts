import * as v from 'valibot';
import { TIMERS, type Timer } from '../../../core/mode';
import { FACES_PER_SET, PICTURE_SETS, type PictureSet } from '../../../core/pictures';
import type { Random } from '../../../core/random';
import type { Schema } from '../../../core/schemas';
import { parseSize } from '../../../core/size';
import { type Board, countTiles } from '../board';
import { DIFFICULTIES, type Difficulty, deal } from '../dealer';
import { fullLayout, withObstacles } from '../layout';
import { RULES, type Rule } from '../movement';
import { formatBoard, parseBoard } from '../notation';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../state';
import { RELAXED_TERMS, type Terms } from '../terms';
import { boardOutcome, linkMode } from './link-mode';

export const FREE_SIZES = [
  '4x6',
  '6x8',
  '6x10',
  '7x12',
  '8x14',
  '10x16',
  '10x20',
  '12x24',
] as const;
export const AMOUNTS = ['none', 'few', 'many'] as const;

export type Amount = (typeof AMOUNTS)[number];

export interface FreeOptions {
  readonly size: (typeof FREE_SIZES)[number];
  readonly rule: Rule;
  readonly stones: Amount;
  readonly ice: Amount;
  readonly difficulty: Difficulty;
  readonly pictures: PictureSet;
  readonly timer: Timer;
}

export interface FreeSetup extends LinkSetup {
  readonly timer: Timer;
}

export const freeOptionsSchema: Schema<FreeOptions> = v.fallback(
  v.object({
    size: v.picklist(FREE_SIZES),
    rule: v.picklist(RULES),
    stones: v.picklist(AMOUNTS),
    ice: v.picklist(AMOUNTS),
    difficulty: v.picklist(DIFFICULTIES),
    pictures: v.picklist(PICTURE_SETS),
    timer: v.picklist(TIMERS),
  }),
  {
    size: '6x10',
    rule: 'still',
    stones: 'none',
    ice: 'none',
    difficulty: 'normal',
    pictures: 'animals',
    timer: 'off',
  },
);

const SHARE_OF_CELLS: Record<Amount, number> = { none: 0, few: 0.05, many: 0.11 };
/** Fewer copies of each face leave fewer ways out. */
const COPIES_PER_FACE: Record<Difficulty, number> = { easy: 8, normal: 6, hard: 4 };
const LIMIT_MS_PER_TILE = 2500;

export function dealFreeBoard(options: FreeOptions, random: Random): Board {
  const size = parseSize(options.size);
  const cells = size.width * size.height;
  const count = (amount: Amount): number => 2 * Math.round((cells * SHARE_OF_CELLS[amount]) / 2);
  const obstacles = { stones: count(options.stones), ice: count(options.ice) };
  const copies = COPIES_PER_FACE[options.difficulty];
  const faces = Math.min(FACES_PER_SET, Math.ceil((cells - obstacles.stones) / copies));
  // Few scatterings of stones and ice are impossible, so another try soon succeeds.
  for (;;) {
    const layout = withObstacles(fullLayout(size), obstacles, random);
    const dealt = deal({ ...options, layout, faces }, random);
    if (dealt) return dealt.board;
  }
}

function termsFor({ board, timer }: FreeSetup): Terms {
  const limitMs = countTiles(parseBoard(board)) * LIMIT_MS_PER_TILE;
  return { ...RELAXED_TERMS, countdown: { limitMs, timer } };
}

export const freePlay = linkMode(termsFor, {
  id: 'free',
  setupSchema: v.object({ ...LINK_SETUP_ENTRIES, timer: v.picklist(TIMERS) }),

  create(request) {
    const options = v.parse(freeOptionsSchema, request.options);
    const { rule, pictures, timer } = options;
    return { board: formatBoard(dealFreeBoard(options, request.random)), rule, pictures, timer };
  },

  outcome(position) {
    const { width, height } = position.state.board;
    return boardOutcome(`free/${width}x${height}`, position);
  },
});
