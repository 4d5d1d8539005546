/**
 * The text of a challenge code: `<version>-<length>-<body><checksum>`. The length lets a reader
 * ignore whatever follows the code, and tell a cut code from an altered one. The checksum catches
 * accidents; replaying the moves catches lies.
 */

import { hashOf } from '../../../core/hash';
import { fromBase62, toBase62 } from './base62';

export interface ChallengeFault {
  readonly fault: 'too-long' | 'newer' | 'cut' | 'altered' | 'illegal';
}

const CHECKSUM_LENGTH = 8;
/** A code is broken this often, because iMessage and Signal split a link at 301 in a row. */
const FULL_RUN = /.{200}(?=.)/g;
const RUN_BREAK = '+';
/** The end of a code, which may itself be wrapped. */
const ANY_CHECKSUM = /(?:[\da-f][ +]?){7}[\da-f](?![\w+-])/;
/** So much of the right checksum is no chance, and shows that the body before it is whole. */
const TELLING_DIGITS = 3;

export const CHALLENGE_ADDRESS = '#/challenge/';
export const MAX_CODE_LENGTH = 16_000;

export function encodeCode(version: number, payload: Uint8Array): string {
  const body = toBase62(payload);
  const text = `${version}-${body.length}-${body}`;
  return inRuns(text + hashOf(text));
}

/** Opens the code at the start of a text, even if spaces break it, and returns it as written. */
export function decodeCode(
  text: string,
  latestVersion: number,
): { code: string; version: number; payload: Uint8Array } | ChallengeFault {
  const joined = text.replace(/[ +]/g, '');
  const version = Number(/^\d+(?=-)/.exec(joined)?.[0]);
  if (version > latestVersion) return { fault: 'newer' };

  const unbroken = text.replace(/[^\w+-].*/s, '').replaceAll(RUN_BREAK, '');
  const [, head, length] = /^([1-9]\d*-(\d+)-)/.exec(joined) ?? [];
  if (!head) return { fault: /^([1-9](-\d*)?)?$/.test(unbroken) ? 'cut' : 'altered' };
  const bodyEnd = head.length + Number(length);
  const codeLength = bodyEnd + CHECKSUM_LENGTH;
  if (Math.max(codeLength, unbroken.length) > MAX_CODE_LENGTH) return { fault: 'too-long' };

  const signed = joined.slice(0, bodyEnd);
  const sum = hashOf(signed);
  if (!joined.startsWith(sum, bodyEnd)) {
    // A code that lost characters on the way is short too, but it still has its end.
    const hasEnd =
      !joined.startsWith(sum.slice(0, TELLING_DIGITS), bodyEnd) && ANY_CHECKSUM.test(text);
    return { fault: hasEnd || unbroken.length >= codeLength ? 'altered' : 'cut' };
  }

  const payload = bytesOf(version, signed.slice(head.length));
  if (!payload) return { fault: 'altered' };
  // A saved race is known by its code, so that of version 1 stays as it was.
  const code = version === 1 ? signed + sum : inRuns(signed + sum);
  return code.length > MAX_CODE_LENGTH ? { fault: 'too-long' } : { code, version, payload };
}

function inRuns(code: string): string {
  return code.replace(FULL_RUN, `$&${RUN_BREAK}`);
}

/** Version 1 wrote base64url, whose `_` and `--` chat apps take for markup. */
function bytesOf(version: number, body: string): Uint8Array | undefined {
  if (version > 1) return /^[a-z\d]*$/i.test(body) ? fromBase62(body) : undefined;
  if (!/^[\w-]*$/.test(body) || body.length % 4 === 1) return undefined;
  const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(bytes, (character) => character.charCodeAt(0));
}
