import type { Random } from '../../../core/random';
import { parseSize } from '../../../core/size';
import { type Deal, deal } from './dealer';
import type { Difficulty } from './difficulties';
import { fullLayout, withObstacles } from './layout';
import { withMarks } from './marking';
import { type Shape, shapeOutline } from './shapes';
import { type Board, countTiles } from '../board/board';
import type { Rule } from '../board/movement';

export const FREE_SIZES = [
  '4x6',
  '6x8',
  '6x10',
  '7x12',
  '8x14',
  '9x16',
  '10x16',
  '10x20',
  '12x24',
] as const;
export const AMOUNTS = ['none', 'few', 'many'] as const;

type Amount = (typeof AMOUNTS)[number];

/** The choices in Free play that shape the board. */
export interface BoardOptions {
  readonly size: (typeof FREE_SIZES)[number];
  /** A shape has a size of its own. */
  readonly shape: Shape | 'rectangle';
  readonly rule: Rule;
  readonly stones: Amount;
  readonly ice: Amount;
  readonly faceDown: Amount;
  readonly locks: Amount;
  readonly fuses: Amount;
  readonly difficulty: Difficulty;
}

const SHARE_OF_CELLS: Record<Amount, number> = { none: 0, few: 0.05, many: 0.11 };
const FUSES: Record<Amount, number> = { none: 0, few: 1, many: 3 };
const ICE_KEPT = 0.6;
/** Fewer copies of each face leave fewer ways out. */
const COPIES_PER_FACE: Record<Difficulty, number> = { easy: 8, normal: 6, hard: 4 };

export const outlineOf = ({ shape, size }: Pick<BoardOptions, 'shape' | 'size'>): Board =>
  shape === 'rectangle' ? fullLayout(parseSize(size)) : shapeOutline(shape);

export function dealFreeBoard(options: BoardOptions, maxFaces: number, random: Random): Deal {
  const outline = outlineOf(options);
  const cells = countTiles(outline);
  const count = (amount: Amount): number => 2 * Math.round((cells * SHARE_OF_CELLS[amount]) / 2);
  const stones = count(options.stones);
  const copies = COPIES_PER_FACE[options.difficulty];
  const faces = Math.min(maxFaces, Math.ceil((cells - stones) / copies));
  const marks = {
    faceDown: 6 * count(options.faceDown),
    locks: 2 * count(options.locks),
    fuses: FUSES[options.fuses],
  };
  // Tiles that slide two ways leave ice stranded on a large board, so each new try has less.
  for (let ice = count(options.ice); ; ice = Math.ceil(ice * ICE_KEPT)) {
    const layout = withObstacles(outline, { stones, ice }, random);
    const dealt = deal({ ...options, layout, faces }, random);
    const marked = dealt && withMarks(dealt, options.rule, marks, random);
    if (marked) return marked;
  }
}
