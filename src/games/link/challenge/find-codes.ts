import { itemAt } from '../../../core/lists';
import { plainLines, plainPunctuation, plainText } from '../../../core/transit';

export const MAX_PASTE_LENGTH = 100_000;

/** Finds `#/word/` in a line, which may be wrapped anywhere, even in that word. */
export const addressOf = (word: string): RegExp =>
  new RegExp(`#[ !/]{0,4}${Array.from(word).join(' ?')} ?/[ /]*`, 'i');

const ADDRESS = addressOf('challenge');
/** A body begins with one of these letters, which tells a code from a date or a phone number. */
const BARE_CODE = /(?<![\w-])(?=\d\p{Pd}\d{2,5}\p{Pd}[A-E]\w{6})/u;

/** The start of a paste as one line, in which a single space stands wherever it may have been wrapped. */
export function asOneLine(pasted: string): string {
  const escapesJoined = plainLines(pasted.slice(0, MAX_PASTE_LENGTH)).replace(
    /%\n?([\da-f])\n?([\da-f])/gi,
    '%$1$2',
  );
  return plainText(escapesJoined).replace(/[\s>]+/g, ' ');
}

/** Half of an emoji, as a cut message may end in, cannot be encoded. */
export const forAddress = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, ''));

/** Each challenge code in a line, from its start to the start of the next. */
export function codesIn(line: string): string[] {
  const [before = '', ...afterAddresses] = line.split(ADDRESS);
  // With a space before it, the first piece is never a code.
  const bare = ` ${before}`.split(BARE_CODE).slice(1);
  return [...bare, ...afterAddresses.flatMap((text) => (text ? text.split(BARE_CODE) : ''))];
}

/** What a long and a short dash may have stood for. The checksum confirms the right guess. */
const DASHES = [
  ['--', '-'],
  ['--', '--'],
  ['---', '--'],
  ['-', '-'],
] as const;

export function readWithAnyDashes<Read extends object>(
  text: string,
  read: (text: string) => Read,
): Read {
  const guesses = new Set(DASHES.map(([long, short]) => plainPunctuation(text, long, short)));
  const reads = [...guesses].map(read);
  return reads.find((each) => !('fault' in each)) ?? itemAt(reads, 0);
}
