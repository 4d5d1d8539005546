import { plainPunctuation } from '../../core/transit';
import { readBoard } from '../../games/link/board/notation';

/** Far more than the largest board, so that one that is too large stays so. */
const LONGEST_VARIANT = 5000;
/** A wrapped board has no more pieces than this, and a sentence ends in no more signs. */
const MOST_TRIES = 12;

/**
 * Where a board gives way to a query, a second `#` or chat: at a sign or a script that is no part
 * of any notation. Before a lone capital it is more likely a mistake inside the board.
 */
const BOARD_END =
  /#|~+[a-z]{2}|[?&]\w+=|\)?\]\(|(?:[!"&',:;<>?[\]`{|}]|[^\p{ASCII}\p{Script=Latin}\s。])(?![A-Z](?![a-z]))/u;
/** These may be cells or marks, so they are dropped only if the board needs that. */
const LAST_SIGN = /[.*_~/()]$/;

/** Cleans the `down/ABBA-CDDC` of a board's address. The case of its tiles is kept. */
export function cleanBoardVariant(arrived: string): string {
  const text = arrived.slice(0, LONGEST_VARIANT);
  const [head, rule] = /^([^/\\?&#]{1,20})[/\\][\s/\\]*/.exec(text) ?? [];
  if (!head || !rule) return cleanBoard(text);
  const id = plainPunctuation(rule, '-').trim().toLowerCase().replace(/[_ ]/g, '-');
  return `${id}/${cleanBoard(text.slice(head.length))}`;
}

/** The first reading that is a board, or else the one that shows best what is wrong. */
function cleanBoard(text: string): string {
  const readings = readingsOf(text);
  const faults = readings.map(readBoard).map((read) => ('fault' in read ? read.fault : undefined));
  const wellFormed = faults.findIndex((fault) => fault === 'odd-face' || fault === 'no-tiles');
  const best = faults.includes(undefined) ? faults.indexOf(undefined) : wellFormed;
  return readings[best] ?? readings[0]?.replace(/(?<!\(\w*)[_~/()]+$/, '') ?? '';
}

/** What may have been meant, the likeliest first. */
function readingsOf(text: string): string[] {
  const [board = ''] = plainPunctuation(text, '-').replace(/[〜∼]/g, '~').split(BOARD_END, 1);
  const words = board.trim().split(/\s+/, MOST_TRIES);
  const rows = board.replace(/\s*-\s*/g, '-').trim();
  const wrapped = words.map((_, count) => words.slice(0, count + 1).join(''));
  // A number at the end, such as `6666`, is more likely chat than a row.
  const typedWithSpaces = /^[A-Z\d~_=+().* ]+(?<! \d+)$/.test(rows) ? [words.join('-')] : [];
  const usual = [...typedWithSpaces, rows.split(/\s/, 1)[0] ?? '', ...wrapped];
  // A form or a redirect turns each key into a space. Locks show that there were keys.
  const withKeys = board.includes('=') && !board.includes('+') ? [board.replaceAll(' ', '+')] : [];
  return [...withKeys, ...usual].flatMap(withEndsDropped);
}

function withEndsDropped(word: string): string[] {
  // A Chinese keyboard types `。` for an empty cell, but at the end it is first taken for a stop.
  const readings = [word.replace(/。$/, ''), word].map((each) => each.replaceAll('。', '.'));
  for (let last = readings[0] ?? ''; LAST_SIGN.test(last) && readings.length < MOST_TRIES;) {
    last = last.slice(0, -1);
    readings.push(last);
  }
  return readings;
}
