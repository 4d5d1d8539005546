import { itemAt } from '../../../core/lists';
import { FACE_CHARACTERS } from '../../../core/pictures';
import {
  type Board,
  COPIES,
  type Cell,
  EMPTY,
  MAX_SIDE,
  STONE,
  faceOf,
  isFrozen,
  isTile,
  makeTile,
} from './board';

/** Why a text is not a board. */
export type BoardFault =
  | { readonly fault: 'too-large' | 'ragged' | 'no-tiles' }
  | { readonly fault: 'unknown-character' | 'bad-mark' | 'odd-face'; readonly character: string };

const ROW_BREAK = '-';
const ICE = '~';
/** One cell, with its mark if it has one. */
const CELL = /~?[^-]/g;
const MAX_LENGTH = MAX_SIDE * (2 * MAX_SIDE + ROW_BREAK.length);

/** Reads untrusted notation: rows joined by `-`. */
export function readBoard(text: string): Board | BoardFault {
  if (text.length > MAX_LENGTH) return { fault: 'too-large' };

  const stranger = /[^A-Za-z\d.*~-]/u.exec(text);
  if (stranger) return { fault: 'unknown-character', character: stranger[0] };
  if (/~(?![A-Z\d])/.test(text)) return { fault: 'bad-mark', character: ICE };

  const widths = rowWidths(text);
  if (Math.max(widths.length, ...widths) > MAX_SIDE) return { fault: 'too-large' };
  if (new Set(widths).size > 1) return { fault: 'ragged' };

  const faces = text.toUpperCase().match(/\w/g);
  if (!faces) return { fault: 'no-tiles' };

  const unpaired = new Set<string>();
  for (const face of faces) if (!unpaired.delete(face)) unpaired.add(face);
  const [odd] = unpaired;
  return odd ? { fault: 'odd-face', character: odd } : parseBoard(text);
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
    const face = FACE_CHARACTERS.indexOf(character);
    const copy = (copies[face] = (copies[face] ?? -1) + 1) % COPIES;
    return makeTile(face, place * COPIES + copy, cell !== character);
  });
  const height = text.split(ROW_BREAK).length;
  return { width: cells.length / height, height, cells };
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
  const character = itemAt(FACE_CHARACTERS, faceOf(cell));
  if (!isFrozen(cell)) return character;
  return /\d/.test(character) ? ICE + character : character.toLowerCase();
}
