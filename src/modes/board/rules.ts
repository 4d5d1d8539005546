import * as v from 'valibot';
import { isRule } from '../../games/link/board/movement';
import { type BoardFault, readBoard, rowWidths } from '../../games/link/board/notation';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { RELAXED_TERMS } from '../../games/link/play/terms';
import { linkMode } from '../../games/link/play/link-mode';
import { boardOutcome } from '../../games/link/play/outcome';

export type AddressFault =
  | BoardFault
  | { readonly fault: 'no-board' | 'no-rule' | 'cut' }
  | { readonly fault: 'unknown-rule'; readonly name: string };

const LONGEST_QUOTED_NAME = 20;

/** Reads the `down/ABBA-CDDC` of a board's address. */
export function readBoardAddress(variant: string): LinkSetup | AddressFault {
  const [rule = ''] = variant.split('/', 1);
  if (!rule) return { fault: 'no-board' };
  if (!isRule(rule)) {
    const isBoard = !('fault' in readBoard(variant)) && /[A-Z]/.test(variant);
    const name = rule.slice(0, LONGEST_QUOTED_NAME);
    return isBoard ? { fault: 'no-rule' } : { fault: 'unknown-rule', name };
  }
  const board = variant.slice(rule.length + 1);
  if (!board) return { fault: 'no-board' };
  const read = readBoard(board);
  if (!('fault' in read)) return { board, rule, pictures: 'animals' };
  return read.fault === 'ragged' && endsEarly(board) ? { fault: 'cut' } : read;
}

/** Whether only the last row is short, as it is when the end of an address is lost. */
function endsEarly(board: string): boolean {
  const widths = rowWidths(board);
  const last = widths.pop() ?? 0;
  return new Set(widths).size === 1 && widths.every((width) => width > last);
}

/** A board that is spelled out in its address. */
export const addressBoard = linkMode<LinkSetup>(() => RELAXED_TERMS, {
  id: 'board',
  setupSchema: v.object(LINK_SETUP_ENTRIES),

  create({ variant }) {
    const setup = readBoardAddress(variant);
    if ('fault' in setup) throw new RangeError(`Not a board: ${setup.fault}`);
    return setup;
  },

  variantOf: ({ rule, board }) => `${rule}/${board}`,
  outcome: (position) => boardOutcome('board', position),
});
