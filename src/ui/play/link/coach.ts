import { msg, str } from '@lit/localize';
import lostIcon from 'icon:circle-alert';
import winnableIcon from 'icon:circle-check';
import unknownIcon from 'icon:circle-help';
import { type TemplateResult, html } from 'lit';
import { cellAt, isFaceDown } from '../../../games/link/board/board';
import { openPairs } from '../../../games/link/board/links';
import type { LinkController } from '../../../games/link/play/controller';
import { icon } from '../../kit/icon';
import { plural } from '../../kit/words/word-forms';

/**
 * Says whether the board can still be won and how many pairs are open. Beside other text it is
 * brief: the sign and the number, with its words only spoken.
 */
export function renderCoach({ verdict, state }: LinkController, isBrief: boolean): TemplateResult {
  const { atDeadEnd } = state.terms;
  const lost = {
    'free-shuffle': msg('Free shuffle ahead'),
    'paid-shuffle': msg('Dead end ahead'),
    ask: msg('Cannot be won'),
  };
  const signs = {
    winnable: [winnableIcon, msg('Can be won')],
    lost: [lostIcon, lost[atDeadEnd]],
    unknown: [unknownIcon, msg('Not sure yet')],
  } as const;
  const [markup, words] = signs[verdict];
  const { board } = state;
  // A count that took in face-down tiles would tell which of them match.
  const open = openPairs(board).filter(
    (pair) => !pair.some((place) => isFaceDown(cellAt(board, place))),
  ).length;
  const inAll = plural(open, msg(str`${open} {pair|pairs} open`));
  const count = board.cells.some(isFaceDown) ? msg(str`Pairs in sight: ${open}`) : inAll;
  const full = `${words} · ${count}`;
  const brief = html`<span class="spoken">${full}</span><b aria-hidden="true">${open} · </b>`;
  const kind = verdict === 'lost' && atDeadEnd !== 'free-shuffle' ? 'warning' : '';
  return html`<span class=${kind}>${icon(markup)} ${isBrief ? brief : full}</span>`;
}
