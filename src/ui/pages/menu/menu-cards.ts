import { msg } from '@lit/localize';
import pauseIcon from 'icon:pause';
import { type TemplateResult, html, nothing } from 'lit';
import type { Bookmark } from '../../../store/formats/bookmark';
import type { GameStore } from '../../../store/game-store';
import { emoji, icon } from '../../kit/icon';
import { styled } from '../../kit/styled';
import type { CardWeek, ModeEntry } from '../mode-entry';
import { gameAddress } from '../../kit/launch';
import { describeProgress } from '../../play/progress-words';

/** A card as it stands today. */
export interface ShownCard {
  readonly entry: ModeEntry;
  readonly name: string;
  readonly address: string;
  readonly blurb?: string;
  readonly week?: CardWeek;
  readonly share?: number;
  readonly isUnfinished?: boolean;
}

export function cardsOf(
  modes: readonly ModeEntry[],
  store: GameStore,
  unfinished: readonly Bookmark[],
): ShownCard[] {
  return modes.flatMap((entry) => gameCardsOf(entry, store, unfinished));
}

/** The mode's own card, or else one for each of its games that Continue does not lead to. */
function gameCardsOf(
  entry: ModeEntry,
  store: GameStore,
  unfinished: readonly Bookmark[],
): ShownCard[] {
  const { id, card } = entry;
  const name = entry.name();
  if (!card) {
    return unfinished
      .slice(1)
      .filter(({ mode }) => mode === id)
      .map((game) => ({
        entry,
        name,
        address: gameAddress(id, game.variant),
        blurb: describeProgress(game),
        isUnfinished: true,
      }));
  }
  const saved = unfinished.find(({ mode }) => mode === id);
  const address = saved && !saved.isUntouched ? undefined : card.address?.(store);
  return [
    {
      entry,
      name,
      address: address ?? gameAddress(id),
      blurb: card.blurb(store),
      week: card.week?.(store),
      share: card.share?.(store),
      isUnfinished: saved !== undefined && address === undefined,
    },
  ];
}

export function renderCard(card: ShownCard): TemplateResult {
  const { entry, name, address, blurb, week, share, isUnfinished } = card;
  return html`
    <a class="button raised game" href=${address}>
      ${emoji(entry.emblem)}
      <span class="words">
        ${name} ${blurb ? html`<small class="soft">${blurb}</small>` : nothing}
        ${week ? renderWeek(week) : nothing} ${share === undefined ? nothing : renderShare(share)}
      </span>
      ${isUnfinished ? renderUnfinishedBadge() : nothing}
    </a>
  `;
}

function renderWeek({ caption, medals }: CardWeek): TemplateResult {
  const dots = medals.map((medal) => html`<i class=${medal ?? ''}></i>`);
  return html`<small>${caption}</small> <span class="days">${dots}</span>`;
}

function renderShare(share: number): TemplateResult {
  return html`<span class="share"><i ${styled(`width: ${100 * share}%`)}></i></span>`;
}

function renderUnfinishedBadge(): TemplateResult {
  return html`<span class="unfinished filled" role="img" aria-label=${msg('unfinished')}
    >${icon(pauseIcon)}</span
  >`;
}
