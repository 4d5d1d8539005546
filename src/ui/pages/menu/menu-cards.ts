import { msg } from '@lit/localize';
import pauseIcon from 'icon:pause';
import { type TemplateResult, html, nothing } from 'lit';
import type { Bookmark } from '../../../store/formats/bookmark';
import type { GameStore } from '../../../store/game-store';
import { emoji, icon } from '../../kit/icon';
import { styled } from '../../kit/styled';
import type { CardWeek, ModeEntry, MenuCard } from '../mode-entry';
import { gameAddress } from '../../kit/launch';
import { describeProgress } from '../../play/progress-words';

/** A card as it stands today. */
export interface ShownCard {
  readonly entry: ModeEntry;
  readonly group: MenuCard['group'];
  readonly address: string;
  readonly blurb: string;
  readonly week?: CardWeek;
  readonly isUnfinished: boolean;
}

/** Each mode's card, and one for each game but the latest whose mode has none. */
export function cardsOf(
  modes: readonly ModeEntry[],
  store: GameStore,
  unfinished: readonly Bookmark[],
): ShownCard[] {
  return modes.flatMap((entry): ShownCard | ShownCard[] => {
    const { id, card } = entry;
    if (!card) {
      return unfinished
        .slice(1)
        .filter(({ mode }) => mode === id)
        .map((game) => ({
          entry,
          group: 'more',
          address: gameAddress(id, game.variant),
          blurb: describeProgress(game),
          isUnfinished: true,
        }));
    }
    const saved = unfinished.find(({ mode }) => mode === id);
    const address = saved && !saved.isUntouched ? undefined : card.address?.(store);
    return {
      entry,
      group: card.group,
      address: address ?? gameAddress(id),
      blurb: card.blurb(store),
      week: card.week?.(store),
      isUnfinished: saved !== undefined && address === undefined,
    };
  });
}

export function renderCard({
  entry,
  group,
  address,
  blurb,
  week,
  isUnfinished,
}: ShownCard): TemplateResult {
  return html`
    <a class="button raised game ${group}" href=${address}>
      <span class="patch" ${styled(`--hue: ${entry.card?.hue ?? 260}`)}
        >${emoji(entry.emblem)}</span
      >
      <span class="words">${entry.name()} <small class="soft">${blurb}</small></span>
      ${week ? renderWeek(week) : nothing} ${isUnfinished ? renderUnfinishedBadge() : nothing}
    </a>
  `;
}

function renderWeek({ caption, medals }: CardWeek): TemplateResult {
  const dots = medals.map((medal) => html`<i class=${medal ?? ''}></i>`);
  return html`<span class="week"
    ><small>${caption}</small> <span class="days">${dots}</span></span
  >`;
}

export function renderUnfinishedBadge(): TemplateResult {
  return html`<span class="unfinished filled" role="img" aria-label=${msg('unfinished')}
    >${icon(pauseIcon)}</span
  >`;
}
