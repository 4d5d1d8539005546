import { type TemplateResult, html, nothing } from 'lit';
import type { CharmId } from '../../../games/link/charms/charms';
import { emoji } from '../../../ui/kit/icon';
import { charmPicture } from '../words/charm-words';

/** A charm's picture on a coin, with its level once it is upgraded. Its host needs `medal.css`. */
export function renderMedal(id: CharmId, level: number): TemplateResult {
  const numeral =
    level > 0 ? html`<i class="numeral" aria-hidden="true">${'I'.repeat(level + 1)}</i>` : nothing;
  return html`<span class="medal">${emoji(charmPicture(id))}${numeral}</span>`;
}
