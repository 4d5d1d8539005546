import type { Random } from '../../../core/random';
import { parseSize } from '../../../core/size';
import { type Deal, deal } from './dealer';
import type { Difficulty } from './difficulties';
import { fullLayout, withObstacles } from './layout';
import { type MarkCounts, withMarks } from './marking';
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

const countOf = (amount: Amount, cells: number): number =>
  2 * Math.round((cells * SHARE_OF_CELLS[amount]) / 2);

export const facesFor = (tiles: number, difficulty: Difficulty): number =>
  Math.ceil(tiles / COPIES_PER_FACE[difficulty]);

export function marksFor(
  { faceDown, locks, fuses }: Pick<BoardOptions, 'faceDown' | 'locks' | 'fuses'>,
  cells: number,
): MarkCounts {
  return {
    faceDown: 6 * countOf(faceDown, cells),
    locks: 2 * countOf(locks, cells),
    fuses: FUSES[fuses],
  };
}

export function dealFreeBoard(options: BoardOptions, maxFaces: number, random: Random): Deal {
  const outline = outlineOf(options);
  const cells = countTiles(outline);
  const stones = countOf(options.stones, cells);
  const faces = Math.min(maxFaces, facesFor(cells - stones, options.difficulty));
  const marks = marksFor(options, cells);
  // Tiles that slide two ways leave ice stranded on a large board, so each new try has less.
  for (let ice = countOf(options.ice, cells); ; ice = Math.ceil(ice * ICE_KEPT)) {
    const layout = withObstacles(outline, { stones, ice }, random);
    const dealt = deal({ ...options, layout, faces }, random);
    const marked = dealt && withMarks(dealt, options.rule, marks, random);
    if (marked) return marked;
  }
}
