import * as v from 'valibot';
import { range } from '../../../core/lists';
import { BUILT_IN_SETS } from '../../../core/pictures';
import { type Schema, idSchema, shortText, wholeNumber } from '../../../core/schemas';
import type { Size } from '../../../core/size';
import type { Board } from '../board/board';
import { RULES } from '../board/movement';
import { parseBoard } from '../board/notation';
import { DIFFICULTIES } from '../deal/difficulties';
import { AMOUNTS, type BoardOptions } from '../deal/free-board';

export const LARGEST: Size = { width: 9, height: 16 };
/** In UTF-16 code units, like a text field's `maxlength`. */
export const MAX_TITLE_LENGTH = 30;
export const MAX_MESSAGE_LENGTH = 140;
/** Each is a letter, so that its small form can be the frozen tile. */
export const MOST_FACES = 24;
/** It fits a number of a link. */
export const SEEDS = 2 ** 28;

/** A board as its maker draws it. */
export interface Draft extends Pick<
  BoardOptions,
  'rule' | 'difficulty' | 'faceDown' | 'locks' | 'fuses'
> {
  /** In the notation, with only tiles, ice and stones. The faces count only if it `isByHand`. */
  readonly cells: string;
  readonly isByHand: boolean;
  readonly pictures: string;
  /** The same drawing is always dealt the same way. */
  readonly seed: number;
  readonly title: string;
  readonly message: string;
}

/** Its cells as one sign each, row by row. */
export interface Grid extends Size {
  readonly signs: readonly string[];
}

export function gridOf(cells: string): Grid {
  const rows = cells.split('-');
  return { width: rows[0]?.length ?? 0, height: rows.length, signs: Array.from(rows.join('')) };
}

export const cellsOf = ({ width, height, signs }: Grid): string =>
  range(height)
    .map((row) => signs.slice(row * width, (row + 1) * width).join(''))
    .join('-');

export const layoutOfDraft = ({ cells }: Pick<Draft, 'cells'>): Board => parseBoard(cells);

/** A later release's set shows as the first. */
export const setOfDraft = ({ pictures }: Draft): (typeof BUILT_IN_SETS)[number] =>
  BUILT_IN_SETS.find((set) => set === pictures) ?? BUILT_IN_SETS[0];

export function emptyDraft(seed: number): Draft {
  return {
    cells: cellsOf({ width: 7, height: 8, signs: Array<string>(7 * 8).fill('.') }),
    isByHand: false,
    rule: 'still',
    difficulty: 'normal',
    faceDown: 'none',
    locks: 'none',
    fuses: 'none',
    pictures: BUILT_IN_SETS[0],
    seed,
    title: '',
    message: '',
  };
}

export const isBlank = ({ cells, title, message }: Draft): boolean =>
  /^[.-]*$/.test(cells + title + message);

function isGrid(cells: string): boolean {
  const { width, height } = gridOf(cells);
  const isEven = cells.split('-').every(({ length }) => length === width);
  return isEven && width > 0 && width <= LARGEST.width && height <= LARGEST.height;
}

const amount = v.picklist(AMOUNTS);

export const draftSchema: Schema<Draft> = v.object({
  cells: v.pipe(
    shortText((LARGEST.width + 1) * LARGEST.height),
    v.regex(/^[A-Za-z.*-]+$/),
    v.check(isGrid),
  ),
  isByHand: v.boolean(),
  rule: v.picklist(RULES),
  difficulty: v.picklist(DIFFICULTIES),
  faceDown: amount,
  locks: amount,
  fuses: amount,
  pictures: idSchema,
  seed: wholeNumber(0, SEEDS - 1),
  title: shortText(MAX_TITLE_LENGTH),
  message: shortText(MAX_MESSAGE_LENGTH),
});
