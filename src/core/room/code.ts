import { range } from '../lists';
import { type Random, pickOne } from '../random';

/** None of them passes for another, as 0 does for O or 5 for S. */
const LETTERS = Array.from('34679ACDEFGHJKMNPQRTWXY');

export const CODE_LENGTH = 6;

export const randomCode = (random: Random): string =>
  range(CODE_LENGTH)
    .map(() => pickOne(LETTERS, random))
    .join('');

export const isCodeLetter = (letter: string): boolean => LETTERS.includes(letter);

export const isCode = (text: string): boolean =>
  text.length === CODE_LENGTH && Array.from(text).every(isCodeLetter);

/** As it is shown and read aloud. */
export const spacedCode = (code: string): string => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
