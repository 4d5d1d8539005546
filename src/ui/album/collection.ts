import { type TemplateResult, html } from 'lit';
import type { Records } from '../../store/formats/records';
import { sheet } from '../kit/parts/sheet';
import './badge-emblem';

export interface Collectible {
  readonly picture: string;
  readonly name: string;
  readonly words: string;
  readonly isCollected: boolean;
  /** A word or two on how it stands. */
  readonly standing: string;
}

/** Things of one mode that the Album shows, all of them from the start. They earn no stars. */
export interface Collection {
  heading(): string;
  /** What it takes to collect one. */
  rule(): string;
  items(records: Records): Collectible[];
}

export function renderCollection(
  collection: Collection,
  records: Records,
  open: (item: Collectible) => void,
): TemplateResult {
  const items = collection.items(records);
  const renderItem = (item: Collectible): TemplateResult => html`
    <li>
      <button class="prize" @click=${() => open(item)}>
        <badge-emblem url=${item.picture} .share=${Number(item.isCollected)}></badge-emblem>
        <b>${item.name}</b> <small class="soft">${item.standing}</small>
      </button>
    </li>
  `;
  return html`
    <h2>
      ${collection.heading()} ${items.filter((item) => item.isCollected).length}/${items.length}
    </h2>
    <p class="soft rule">${collection.rule()}</p>
    <ul class="card prizes">
      ${items.map(renderItem)}
    </ul>
  `;
}

export function collectibleSheet(item: Collectible, close: () => void): unknown {
  return sheet({
    title: item.name,
    lead: item.words,
    body: html`
      <badge-emblem slot="picture" url=${item.picture} .share=${1}></badge-emblem>
      <p>${item.standing}</p>
    `,
    dismiss: close,
  });
}
