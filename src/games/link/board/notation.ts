import { itemAt } from '../../../core/lists';
import {
  type Board,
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
  | { readonly fault: 'unknown-character' | 'odd-face'; readonly character: string };

const ROW_BREAK = '-';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MAX_LENGTH = MAX_SIDE * (MAX_SIDE + ROW_BREAK.length);

/** Reads untrusted notation: rows joined by `-`. */
export function readBoard(text: string): Board | BoardFault {
  if (text.length > MAX_LENGTH) return { fault: 'too-large' };

  const stranger = /[^A-Za-z.*-]/u.exec(text);
  if (stranger) return { fault: 'unknown-character', character: stranger[0] };

  const rows = text.split(ROW_BREAK);
  const widths = new Set(rows.map((row) => row.length));
  if (Math.max(rows.length, ...widths) > MAX_SIDE) return { fault: 'too-large' };
  if (widths.size > 1) return { fault: 'ragged' };

  const faces = text.toUpperCase().match(/[A-Z]/g);
  if (!faces) return { fault: 'no-tiles' };

  const unpaired = new Set<string>();
  for (const face of faces) if (!unpaired.delete(face)) unpaired.add(face);
  const [odd] = unpaired;
  return odd ? { fault: 'odd-face', character: odd } : parseBoard(text);
}

/** Turns notation that is known to be well formed into a board. */
export function parseBoard(text: string): Board {
  const rows = text.split(ROW_BREAK);
  const cells = Array.from(rows.join(''), parseCell);
  return { width: cells.length / rows.length, height: rows.length, cells };
}

export function formatBoard({ width, cells }: Board): string {
  let text = '';
  cells.forEach((cell, place) => {
    if (place > 0 && place % width === 0) text += ROW_BREAK;
    text += formatCell(cell);
  });
  return text;
}

function parseCell(character: string, place: number): Cell {
  if (character === '.') return EMPTY;
  if (character === '*') return STONE;
  const letter = character.toUpperCase();
  return makeTile(LETTERS.indexOf(letter), place, character !== letter);
}

function formatCell(cell: Cell): string {
  if (!isTile(cell)) return cell === STONE ? '*' : '.';
  const letter = itemAt(LETTERS, faceOf(cell));
  return isFrozen(cell) ? letter.toLowerCase() : letter;
}
