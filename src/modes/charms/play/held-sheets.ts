import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { CHARMS, type CharmId } from '../../../games/link/charms/charms';
import { type HeldCharm, amountOf } from '../../../games/link/charms/hand';
import type { RunState } from '../../../games/link/charms/state';
import { sheet } from '../../../ui/kit/parts/sheet';
import '../../../ui/kit/parts/stat-list';
import type { Stat } from '../../../ui/kit/parts/stat-list';
import { formatNumber, paragraph } from '../../../ui/kit/words/format';
import { charmName, charmSentence } from '../words/charm-words';
import { renderMedal } from './medal';

/** What a charm that grows gives by now. */
function growthStats({ terms, now }: RunState, held: HeldCharm): Stat[] {
  const { grows, grownTo } = CHARMS[held.id];
  if (!grows || !grownTo) return [];
  const board = now.phase === 'board' ? now.play.board : undefined;
  const lately = board?.charms.some(({ id }) => id === held.id) ? grows(board.made) : 0;
  const gain = grownTo(held.growth + lately, amountOf(terms, held));
  return [{ label: msg('Gives now'), value: `+${formatNumber(gain)}` }];
}

const statsOf = (state: RunState, held: HeldCharm): Stat[] => [
  { label: msg('Earned this run'), value: formatNumber(held.earned) },
  ...growthStats(state, held),
];

/** Their host needs `medal.css` and `held-sheets.css`. */
export function heldSheet(state: RunState, held: HeldCharm, close: () => void): unknown {
  const { now, terms } = state;
  const isSilenced =
    now.phase === 'board' && now.play.board.charms.every(({ id }) => id !== held.id);
  return sheet({
    title: charmName(held.id, held.level),
    lead: paragraph(
      charmSentence(held.id, amountOf(terms, held)),
      isSilenced && msg('It is silenced on this board.'),
    ),
    body: html`
      <span slot="picture" class="portrait">${renderMedal(held.id, held.level)}</span>
      <stat-list .stats=${statsOf(state, held)}></stat-list>
    `,
    dismiss: close,
  });
}

/** Asks which of a full hand makes way. */
export function replaceSheet(
  state: RunState,
  taken: CharmId,
  replace: (id: CharmId) => void,
  close: () => void,
): unknown {
  const row = (held: HeldCharm): TemplateResult => html`
    <button class="button held" @click=${() => replace(held.id)}>
      ${renderMedal(held.id, held.level)}
      <span>
        <span class="spoken">${msg('Replace')}</span>
        <b>${charmName(held.id, held.level)}</b>
        <small>${charmSentence(held.id, amountOf(state.terms, held))}</small>
        <small class="soft"
          >${statsOf(state, held)
            .map(({ label, value }) => msg(str`${label}: ${value}`))
            .join(' · ')}</small
        >
      </span>
    </button>
  `;
  return sheet({
    title: msg('Replace which charm?'),
    lead: msg(
      str`${charmName(taken)}: ${charmSentence(taken, amountOf(state.terms, { id: taken, level: 0 }))}`,
    ),
    body: html`<div class="hand">${state.hand.map(row)}</div>`,
    buttons: [{ label: msg('Cancel'), run: close }],
    dismiss: close,
  });
}
