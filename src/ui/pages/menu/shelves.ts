import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import type { Shelf } from '../mode-entry';
import { type ShownCard, renderCard } from './menu-cards';

/** From top to bottom. */
const headings = (): [Shelf, string | undefined][] => [
  ['top', undefined],
  ['together', msg('Together')],
  ['take-your-time', msg('Take your time')],
  ['be-quick', msg('Be quick')],
  ['at-ease', msg('At ease')],
];

export function renderShelves(cards: readonly ShownCard[]): TemplateResult[] {
  return headings().flatMap(([shelf, heading]) => {
    const own = cards.filter(({ entry }) => entry.shelf === shelf);
    if (own.length === 0) return [];
    return html`
      <section class="${heading ? 'shelf' : ''} ${shelf}">
        ${heading ? html`<h2>${heading}</h2>` : nothing}
        <div class="cards">${own.map(renderCard)}</div>
      </section>
    `;
  });
}
