/** A backup as text: written so that chat apps leave it alone, and found again if they did not. */

import { plainLines, plainPunctuation, plainText } from '../../core/transit';

export const FORMAT = 'lianliankan-backup';

/** The JSON of one backup. One that lacks an end runs on to the next, or to the end of the text. */
export interface BackupText {
  readonly json: string;
  readonly isCut: boolean;
}

/** iMessage and Signal split a text that has 301 letters and digits in a row. */
const LONGEST_RUN = 200;
/** All else is markup to some app, or is lost where a line is wrapped. */
const SAFE_UNIT = /[A-Za-z\d+/:.-]/;

const FORMAT_FIELD = `"format":"${FORMAT}"`;
const JSON_TEXT = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
/** A field that a player has written. One that was cut must not swallow the next backup's start. */
const OWN_WORDS = /"(name|title|message)"\s*:\s*"((?:\\.|[^"\\]){0,300})"(?!format")/g;
/** What a chat app puts before a copied message: a sender and a colon, a time, or `(2/3)`. */
const MESSAGE_HEAD =
  /^(?:[^"“”{}&\n]{1,80}(?::(?: |$)|：)|[^"“”{}&\n]{0,60}\s\d\d?:\d\d[^"“”{}&\n]{0,20}$|[([]\d\d?\/\d\d?[)\]])/gm;
/** Where an app has wrapped a line unseen. A name's emoji need the other invisible characters. */
const UNSEEN_BREAK = /[\u00ad\u200b\u2060]/g;
/** A quoted line break that has become spaces. */
const FLATTENED_BREAK = ' > ';
const CODE_FENCE = /```(?:json)?|`/g;

/** JSON in ASCII, with no white space, nothing that Markdown or smart punctuation would change. */
export function chatSafeJson(data: unknown): string {
  return JSON.stringify(data).replace(JSON_TEXT, (literal) => {
    const text = JSON.parse(literal) as string;
    const written = text.replace(/[^]/g, (unit, at: number) => {
      const formsSign = /--$|\.\.\.$/.test(text.slice(Math.max(at - 2, 0), at + 1));
      const endsRun = (at + 1) % LONGEST_RUN === 0;
      return SAFE_UNIT.test(unit) && !formsSign && !endsRun ? unit : escaped(unit);
    });
    return `"${written}"`;
  });
}

export function namesBackupFormat(text: string): boolean {
  return new RegExp(`format\\W{1,8}${FORMAT}`).test(text);
}

/** The backups in a file or a message, in order. It stops looking after `most`. */
export function backupsIn(message: string, most: number): BackupText[] {
  const text = asWritten(message);
  const found: BackupText[] = [];
  const opened: number[] = [];
  let current: { start: number; depth: number } | undefined;
  const end = (at: number, isCut: boolean): void => {
    if (current) found.push({ json: text.slice(current.start, at), isCut });
    current = undefined;
    opened.length = 0;
  };
  // A backup is the object around its format field, whatever braces the chat around it has.
  for (let index = 0; index < text.length && found.length < most; index++) {
    const token = text[index];
    if (token === '{') {
      opened.push(index);
    } else if (token === '}') {
      if (opened.length === current?.depth) end(index + 1, false);
      opened.pop();
    } else if (token === '"' && text.startsWith(FORMAT_FIELD, index)) {
      const start = opened.at(-1);
      end(start ?? index, true);
      opened.push(start ?? index);
      current = { start: start ?? index, depth: start === undefined ? -1 : 1 };
    }
  }
  end(text.length, true);
  return found;
}

/** Only a player's words may hold spaces or signs of their own, so all others came on the way. */
function asWritten(message: string): string {
  const joined = plainLines(message).replace(MESSAGE_HEAD, '').replaceAll('\n', '');
  const plain = plainPunctuation(plainText(withWordsEscaped(withoutBreaks(joined))));
  return withWordsEscaped(plain)
    .replace(CODE_FENCE, '')
    .replace(/[\s>]+/g, '');
}

/** A player's words keep what looks like a flattened break, unless the rest of the text has them too. */
function withoutBreaks(text: string): string {
  const seen = text.replace(UNSEEN_BREAK, '');
  const isFlattened = seen.replace(OWN_WORDS, '').includes(FLATTENED_BREAK);
  return isFlattened ? seen.replaceAll(FLATTENED_BREAK, '') : seen;
}

function withWordsEscaped(text: string): string {
  return text.replace(OWN_WORDS, (_, field: string, words: string) => {
    const whole = words
      .replace(/\s/g, ' ')
      .replace(/\\ ?u(?: ?[\da-f]){4}/gi, (escape) => escape.replaceAll(' ', ''));
    return `"${field}":"${whole.replace(/\\[\W_]|[^\w\\]/g, (sign) => escaped(sign.slice(-1)))}"`;
  });
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
