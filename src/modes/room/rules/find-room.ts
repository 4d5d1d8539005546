import { CODE_LENGTH, isCode, isCodeLetter } from '../../../core/room/code';
import { CHALLENGE_ADDRESS } from '../../../games/link/challenge/envelope';
import {
  MAX_PASTE_LENGTH,
  addressOf,
  asOneLine,
  codesIn,
  forAddress,
} from '../../../games/link/challenge/find-codes';
import { otherAddressesIn } from '../../../games/link/challenge/other-links';

export const ROOM_ADDRESS = '#/room';

export const addressOfRoom = (code: string): string => `${ROOM_ADDRESS}/${code}`;

export type CodeFault =
  | { readonly fault: 'length' | 'several' | 'other-link' | 'too-long' }
  | { readonly fault: 'letter'; readonly letter: string };

const LINK = addressOf('room');
/** Six signs with any spacing, which no further one follows at once. */
const AFTER_LINK = /^(?:[a-z\d][ \p{Pd}_]?){5}[a-z\d](?![a-z\d])/iu;
/** Among words, only capitals are taken for a code. */
const AMONG_WORDS = /(?<![a-zA-Z\d])[A-Z\d]{3}[ \p{Pd}]?[A-Z\d]{3}(?![a-zA-Z\d])/gu;
/** What a Russian keyboard has for the letters that look the same. */
const [CYRILLIC, LATIN] = ['АСЕНКМРТХУ', 'ACEHKMPTXY'];

/** The address that a typed code, a pasted room link or a pasted challenge leads to. */
export function findAddress(text: string): string | CodeFault {
  if (text.length > MAX_PASTE_LENGTH) return { fault: 'too-long' };
  const line = asOneLine(text);
  const links = line.split(LINK).slice(1);
  const [other, ...more] = otherAddressesIn(line);
  const hasMore = links.length + more.length > 0 || addressOf('challenge').test(line);
  if (other) return hasMore ? { fault: 'several' } : other;
  const challenges = codesIn(line);
  if (challenges.length > 0) {
    if (links.length > 0) return { fault: 'several' };
    return challenges.map((code) => CHALLENGE_ADDRESS + forAddress(code)).join('');
  }
  if (links.length > 0) return oneOf(links.map((rest) => AFTER_LINK.exec(rest)?.[0] ?? ''));
  if (/#\/|:\/\//.test(line)) return { fault: 'other-link' };
  const isBare = signsOf(line).length === CODE_LENGTH;
  return oneOf(isBare ? [line] : (line.match(AMONG_WORDS) ?? []));
}

function oneOf(candidates: readonly string[]): string | CodeFault {
  const all = candidates.map(signsOf);
  const [code, other] = new Set(all.filter(isCode));
  if (code) return other ? { fault: 'several' } : addressOfRoom(code);
  const whole = all.find(({ length }) => length === CODE_LENGTH) ?? '';
  const letter = Array.from(whole).find((each) => !isCodeLetter(each));
  return letter ? { fault: 'letter', letter } : { fault: 'length' };
}

/** Its letters and digits, in capitals. */
function signsOf(text: string): string {
  return text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (sign) => LATIN[CYRILLIC.indexOf(sign)] ?? sign);
}
