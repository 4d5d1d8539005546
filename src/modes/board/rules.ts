import * as v from 'valibot';
import { isRule } from '../../games/link/board/movement';
import { type BoardFault, readBoard } from '../../games/link/board/notation';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { RELAXED_TERMS } from '../../games/link/play/terms';
import { boardOutcome, linkMode } from '../../games/link/play/link-mode';

export type AddressFault = BoardFault | { readonly fault: 'unknown-rule'; readonly name: string };

const LONGEST_QUOTED_NAME = 20;

/** Reads the `down/ABBA-CDDC` of a board's address. */
export function readBoardAddress(variant: string): LinkSetup | AddressFault {
  const [rule = ''] = variant.split('/', 1);
  if (!isRule(rule)) return { fault: 'unknown-rule', name: rule.slice(0, LONGEST_QUOTED_NAME) };
  const board = variant.slice(rule.length + 1);
  const read = readBoard(board);
  return 'fault' in read ? read : { board, rule, pictures: 'animals' };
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
