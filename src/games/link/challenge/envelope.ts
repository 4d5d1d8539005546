/**
 * The text of a challenge code: `<version>-<length>-<body><checksum>`. The length lets a reader
 * ignore whatever follows the code, and tell a cut code from an altered one. The hexadecimal
 * checksum comes last because chat apps drop a `-` or `_` from the end of a link.
 */

export interface ChallengeFault {
  readonly fault: 'missing' | 'too-long' | 'newer' | 'cut' | 'altered' | 'illegal';
}

const CHECKSUM_LENGTH = 8;

export const CHALLENGE_ADDRESS = '#/challenge/';
export const MAX_CODE_LENGTH = 16_000;

export function encodeCode(version: number, payload: Uint8Array): string {
  const base64 = btoa(Array.from(payload, (byte) => String.fromCharCode(byte)).join(''));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = `${version}-${body.length}-${body}`;
  return text + checksum(text);
}

/** Opens the code at the start of a text, and returns it without what follows. */
export function decodeCode(
  text: string,
  latestVersion: number,
): { code: string; version: number; payload: Uint8Array } | ChallengeFault {
  if (text.length > MAX_CODE_LENGTH) return { fault: 'too-long' };
  const version = Number(/^\d+(?=-)/.exec(text)?.[0]);
  if (version > latestVersion) return { fault: 'newer' };

  const [, head, length, rest] = /^([1-9]\d*-(\d+)-)([\w-]*)/.exec(text) ?? [];
  if (head === undefined || rest === undefined) {
    return { fault: /^([1-9](-\d*)?)?$/.test(text) ? 'cut' : 'altered' };
  }
  const bodyLength = Number(length);
  const codeLength = head.length + bodyLength + CHECKSUM_LENGTH;
  if (codeLength > MAX_CODE_LENGTH) return { fault: 'too-long' };
  if (text.length < codeLength) return { fault: 'cut' };

  const code = text.slice(0, codeLength);
  const body = rest.slice(0, bodyLength);
  const isBase64 = bodyLength % 4 !== 1;
  if (!isBase64 || code !== head + body + checksum(head + body)) return { fault: 'altered' };
  const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  const payload = Uint8Array.from(bytes, (character) => character.charCodeAt(0));
  return { code, version, payload };
}

/** 32-bit FNV-1a. It catches accidents; replaying the moves catches lies. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}
