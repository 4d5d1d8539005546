import { itemAt } from '../../../core/lists';
import { FACE_CHARACTERS } from '../../../core/pictures';
import {
  BURNT_OUT,
  type Board,
  COPIES,
  type Cell,
  EMPTY,
  FROZEN,
  MAX_SIDE,
  STONE,
  type TileMark,
  faceOf,
  fuseOf,
  isFrozen,
  isTile,
  lookOf,
  makeTile,
  markOf,
} from './board';

/** Why a text is not a board. */
export type BoardFault =
  | { readonly fault: 'too-large' | 'ragged' | 'no-tiles' | 'no-keys' }
  | { readonly fault: 'unknown-character' | 'bad-mark' | 'odd-face'; readonly character: string };

const ROW_BREAK = '-';
/** By face, the key last. */
const FACES = `${FACE_CHARACTERS}+`;
/** By mark. A fuse is its number in brackets. */
const SIGNS = ['', '~', '=', '_'];
/** One cell, with its mark if it has one. */
const CELL = /(?:[~=_]|\(\d+\))?[^-]/g;
const GOOD_MARK = /(?:[~=_]|\(\d\d?\))(?=[A-Z\d])/g;
/** What is left of marks without the good ones, as far as a message should quote it. */
const BAD_MARK = /\([^()]{0,8}\)|[~=_()]/;
const MAX_LENGTH = MAX_SIDE * ('(99)A'.length * MAX_SIDE + ROW_BREAK.length);

/** Reads untrusted notation: rows joined by `-`. */
export function readBoard(text: string): Board | BoardFault {
  if (text.length > MAX_LENGTH) return { fault: 'too-large' };

  const stranger = /[^\w.*~=()+-]/u.exec(text);
  if (stranger) return { fault: 'unknown-character', character: stranger[0] };
  const unmarked = text.replace(GOOD_MARK, '');
  const badMark = BAD_MARK.exec(unmarked);
  if (badMark) return { fault: 'bad-mark', character: badMark[0] };

  const widths = rowWidths(text);
  if (Math.max(widths.length, ...widths) > MAX_SIDE) return { fault: 'too-large' };
  if (new Set(widths).size > 1) return { fault: 'ragged' };

  const faces = unmarked.toUpperCase().match(/[\w+]/g);
  if (!faces) return { fault: 'no-tiles' };

  const unpaired = new Set<string>();
  for (const face of faces) if (!unpaired.delete(face)) unpaired.add(face);
  const [odd] = unpaired;
  if (odd) return { fault: 'odd-face', character: odd };
  return text.includes('=') && !text.includes('+') ? { fault: 'no-keys' } : parseBoard(text);
}

/** How many cells each row has. */
export const rowWidths = (text: string): number[] =>
  text.split(ROW_BREAK).map((row) => row.match(CELL)?.length ?? 0);

/** Turns notation that is known to be well formed into a board. */
export function parseBoard(text: string): Board {
  const copies: number[] = [];
  const cells = Array.from(text.match(CELL) ?? [], (cell, place): Cell => {
    if (cell === '.') return EMPTY;
    if (cell === '*') return STONE;
    const character = cell.slice(-1).toUpperCase();
    const face = FACES.indexOf(character);
    const copy = (copies[face] = (copies[face] ?? -1) + 1) % COPIES;
    return makeTile(face, place * COPIES + copy, markIn(cell));
  });
  const height = text.split(ROW_BREAK).length;
  return { width: cells.length / height, height, cells };
}

function markIn(tile: string): TileMark {
  if (tile.startsWith('(')) return BURNT_OUT + parseInt(tile.slice(1));
  return /[a-z]/.test(tile) ? FROZEN : SIGNS.indexOf(tile.slice(0, -1));
}

export function formatBoard({ width, cells }: Board): string {
  let text = '';
  cells.forEach((cell, place) => {
    if (place > 0 && place % width === 0) text += ROW_BREAK;
    text += formatCell(cell);
  });
  return text;
}

function formatCell(cell: Cell): string {
  if (!isTile(cell)) return cell === STONE ? '*' : '.';
  const character = itemAt(FACES, faceOf(cell));
  if (isFrozen(cell) && /\D/.test(character)) return character.toLowerCase();
  return (SIGNS[markOf(cell)] ?? `(${fuseOf(cell)})`) + character;
}

/**
 * Equal for two boards of one size exactly when they look the same, whatever their tiles' ids.
 * The notation would do, but searches need something quicker to build.
 */
export function positionKey({ cells }: Board): string {
  return String.fromCharCode(...cells.map(lookOf));
}
