import { msg } from '@lit/localize';
import { html } from 'lit';
import { isCharmId } from '../../games/link/charms/charms';
import { BOARDS } from '../../games/link/charms/ranks';
import { type Column, scoreColumn } from '../../ui/kit/parts/top-ten';
import { formatNumber } from '../../ui/kit/words/format';
import type { ModeRecords } from '../../ui/pages/mode-guide';
import { linesByCategory } from '../../ui/pages/records/mode-records';
import { FEATS } from './rules/feats';
import { charmName, charmPicture } from './words/charm-words';
import { rankName } from './words/run-words';

/** A later release may have recorded a charm that this one lacks. */
function renderHand(ids: readonly string[] = []): unknown {
  const pictures = ids
    .filter(isCharmId)
    .map((id) => html`<img src=${charmPicture(id)} alt=${charmName(id)} draggable="false" />`);
  return html`<span class="pictures">${pictures}</span>`;
}

export const topColumns = (): Column[] => [
  scoreColumn(),
  [msg('Boards'), ({ level = 0 }) => `${level}/${BOARDS}`],
  [msg('Charms'), ({ hand }) => renderHand(hand)],
];

export const records: ModeRecords = {
  lines: (all) =>
    linesByCategory(all, 'charms', ([rank]) =>
      Number(rank) ? rankName(Number(rank)) : msg('Weekly run'),
    ).map((line) => ({ ...line, topColumns: topColumns() })),
  stats: ({ feats }) => [{ label: msg('Best link'), value: formatNumber(feats[FEATS.link] ?? 0) }],
};
