import { plainPunctuation, plainText } from '../../core/transit';
import type { ModeEntry, Route } from '../pages/mode-entry';

type Cleaner = Pick<ModeEntry, 'id' | 'cleanVariant' | 'hasVariant'>;

/** Longer than any address that can be opened. The rest of a longer one is not looked at. */
const LONGEST_ADDRESS = 100_000;
/** A message quotes the words that lead nowhere. */
const LONGEST_WORDS = 40;
/** A `.` or `,` before a digit belongs to a number: level 3.5 is not level 3. */
const WORDS = /^(?:[\p{Script=Latin}\d/%=+_-]|[.,](?=\d))*/u;

/**
 * Turns an address as it arrives, through chat apps, mail, keyboards and typing, into the one that
 * was meant. Where nothing was meant, it leaves the words that a message should quote.
 */
export async function cleanAddress(
  arrived: string,
  modes: readonly Cleaner[],
  routes: readonly Pick<Route, 'pattern'>[],
): Promise<string> {
  const isScreen = (path: string): boolean =>
    modes.some(({ id }) => id === path) || routes.some(({ pattern }) => pattern.test(path));
  const text = fromFirstWord(plainText(arrived.slice(0, LONGEST_ADDRESS)), isScreen);

  const [head = '', name = ''] = /^([a-z]+) ?[/\\][ /\\]*/i.exec(text) ?? [];
  const mode = modes.find(({ id }) => id === name.toLowerCase());
  if (!mode?.cleanVariant) return `#/${pathOf(text, modes, isScreen)}`;
  const variant = await mode.cleanVariant(text.slice(head.length));
  return variant || isScreen(`${mode.id}/`) ? `#/${mode.id}/${variant}` : `#/${mode.id}`;
}

/** Drops all before the screen's name. That is everything, if only chat follows the menu's `#/`. */
function fromFirstWord(text: string, isScreen: (path: string) => boolean): string {
  const rest = text.replace(/^[#!]*[/\\]*[(<[{"'“‘「『【《]?/, '');
  if (/^[\p{L}\p{N}\ufffd%]/u.test(rest) && !/^\w+=/.test(rest)) return rest;
  // A redirect that took the address for a parameter gives it an empty value.
  const [key = ''] = rest.split('=', 1);
  if (key && isScreen(key.toLowerCase())) return key;
  const typed = rest.trim().replace(/^[#!/]+/, '');
  if (isScreen(typed.toLowerCase())) return typed;
  // A tracker may have put a fragment of its own first.
  return /#!?\/+([a-z].*)/is.exec(rest)?.[1] ?? '';
}

/** Its words, or the screen that they begin with where a sign or a space runs on from its name. */
function pathOf(
  text: string,
  modes: readonly Cleaner[],
  isScreen: (path: string) => boolean,
): string {
  const words = wordsOf(text);
  if (words === 'menu') return '';
  const [, name = '', number] = /^([a-z]+)[ _+-]?0*(\d{1,9})[^\p{L}\p{N}]*$/iu.exec(text) ?? [];
  const isNumbered = modes.some(({ id, hasVariant }) => hasVariant && id === name.toLowerCase());
  if (isNumbered) return `${name.toLowerCase()}/${number ?? ''}`;
  const [first = ''] = words.split(/[+,]/, 1);
  return isScreen(first) ? first : words;
}

/** The words and numbers of an address in small letters, without whatever follows them. */
function wordsOf(text: string): string {
  const start = text
    .slice(0, LONGEST_WORDS)
    .replaceAll('\\', '/')
    .replace(/ ?\/ (?=\d+$)/, '/')
    .replace(/\d\p{Pd}(?=\d)/gu, (dash) => plainPunctuation(dash, '-'));
  // A name in another script is quoted whole.
  const words = /^[\p{Script=Latin}\d%]/u.test(start) ? WORDS : /^[^\s?&#]*/;
  return (words.exec(start)?.[0] ?? '')
    .replace(/[+_-]+$/, '')
    .toLowerCase()
    .split('/')
    .filter((word) => word && !word.includes('='))
    .map((word) => word.replace(/^0+(?=\d+$)/, ''))
    .join('/');
}
