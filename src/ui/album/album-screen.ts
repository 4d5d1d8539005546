import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { watchServices } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { prefersLessMotion } from '../kit/look/look';
import { formatNumber } from '../kit/words/format';
import { guardTouches } from '../input/stray-taps';
import { actionButton } from '../kit/parts/action';
import cardsCss from '../kit/parts/cards.css?inline';
import '../kit/parts/page-frame';
import { type Postcard, isWhole } from './postcards/postcard';
import { REWARDS, REWARDS_TO_EARN, type Reward, isInUse, isOpen } from './rewards/rewards';
import { renderNextReward } from './rewards/next-reward';
import { starFigure } from './rewards/star-figure';
import { renderStarSources } from './rewards/star-sources';
import sourcesCss from './rewards/star-sources.css?inline';
import type { Album } from './album';
import { renderBadge, renderPicture, renderPostcard, renderReward } from './album-items';
import albumCss from './album-screen.css?inline';
import sheetsCss from './album-sheets.css?inline';
import { type Badge, isEarned } from './badge';
import { type Collection, collectibleSheet, renderCollection } from './collection';
import { type Prize, isReward, takeUnseen } from './news';
import './postcard-sheet';
import { badgeSheet, rewardSheet } from './prize-sheets';

/** What has no end comes this many at a time. */
const PAGE = 12;

/** All that can be earned, and how far the player has come with each. */
@customElement('album-screen')
export class AlbumScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, sheetsCss, albumCss, sourcesCss);

  @property({ attribute: false }) album!: Album;
  @property({ attribute: false }) collections: readonly Collection[] = [];

  @state() private openSheet: (() => unknown) | undefined;
  @state() private shown = { postcards: PAGE, pictures: PAGE };
  private readonly services = watchServices(this);
  private unseen: readonly Prize[] = [];

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.unseen = takeUnseen(this.album, this.services.store);
  }

  protected override render(): TemplateResult {
    const { album, unseen } = this;
    const { records } = this.services.store;
    const stars = album.stars();
    const postcards = album.postcards.flatMap((set) => set.named(records));
    const badges = album.badges.map((badge) => isEarned(badge, records));
    const rewards = REWARDS_TO_EARN.map((reward) => isOpen(reward, stars));
    return html`
      <page-frame heading=${msg('Album')}>
        <button
          slot="total"
          class="button raised total filled"
          @click=${() => this.jumpTo('rewards')}
        >
          ${starFigure(formatNumber(stars))}
        </button>
        <section class="card summary">
          <div class="counts">
            ${this.renderCount('postcards', msg('Postcards'), postcards.map(isWhole))}
            ${this.renderCount('badges', msg('Badges'), badges, !unseen.every(isReward))}
            ${this.renderCount('rewards', msg('Rewards'), rewards, unseen.some(isReward))}
          </div>
          ${renderNextReward(stars)}
        </section>
        <h2 id="postcards" tabindex="-1">${msg('Postcards')}</h2>
        ${this.renderPostcards(postcards)}
        <h2 id="badges" tabindex="-1">${msg('Badges')}</h2>
        <ul class="card prizes">
          ${album.badges.map((badge) => this.renderBadge(badge))}
        </ul>
        <h2 id="rewards" tabindex="-1">${msg('Stars')}</h2>
        ${renderStarSources(album, records, () => this.jumpTo('badges'))}
        <h2>${msg('Tiles')}</h2>
        ${this.renderRewards('material', stars)}
        <h2>${msg('Link effects')}</h2>
        ${this.renderRewards('linkEffect', stars)}
        ${this.collections.map((collection) => this.renderCollection(collection))}
        ${this.renderGallery()} ${this.renderFurther()}
      </page-frame>
      ${this.openSheet?.()}
    `;
  }

  private jumpTo(id: string): void {
    const heading = this.renderRoot.querySelector<HTMLElement>(`#${id}`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ behavior: prefersLessMotion() ? 'auto' : 'smooth' });
    // Something else is about to lie under the thumb.
    guardTouches();
  }

  private renderCount(
    id: string,
    label: string,
    earned: readonly boolean[],
    hasNew = false,
  ): TemplateResult {
    return html`
      <button class="button stacked" @click=${() => this.jumpTo(id)}>
        ${label}
        <b>${earned.filter(Boolean).length}/${earned.length}</b>
        ${hasNew ? html`<i class="dot"><span class="spoken">${msg('New!')}</span></i>` : nothing}
      </button>
    `;
  }

  private renderPostcards(postcards: readonly Postcard[]): TemplateResult {
    const item = (postcard: Postcard): TemplateResult =>
      renderPostcard(postcard, () => {
        this.openSheet = () =>
          html`<postcard-sheet .postcard=${postcard} @done=${this.close}></postcard-sheet>`;
      });
    return html`<ul class="postcards">
      ${postcards.map(item)}
    </ul>`;
  }

  private renderBadge(badge: Badge): TemplateResult {
    const { store } = this.services;
    const isNew = this.unseen.includes(badge);
    return renderBadge(badge, { records: store.records, isNew }, () => {
      this.openSheet = () => badgeSheet(badge, store.records, this.close);
    });
  }

  private renderRewards(kind: Reward['kind'], stars: number): TemplateResult {
    const { store } = this.services;
    const item = (reward: Reward): TemplateResult => {
      const [isUsed, isNew] = [isInUse(reward, store), this.unseen.includes(reward)];
      return renderReward(reward, { stars, isUsed, isNew }, () => {
        this.openSheet = () => rewardSheet(reward, this.album.stars(), store, this.close);
      });
    };
    return html`<ul class="card prizes table on-table ${kind}">
      ${REWARDS.filter((reward) => reward.kind === kind).map(item)}
    </ul>`;
  }

  private renderCollection(collection: Collection): TemplateResult {
    return renderCollection(collection, this.services.store.records, (item) => {
      this.openSheet = () => collectibleSheet(item, this.close);
    });
  }

  private renderFurther(): unknown {
    const further = this.album.postcards.flatMap((set) => set.further(this.services.store.records));
    if (further.length === 0) return nothing;
    return html`
      <h2>${msg('More postcards')}</h2>
      ${this.renderPostcards(further.slice(0, this.shown.postcards))}
      ${this.renderShowMore('postcards', further.length)}
    `;
  }

  /** The latest first. */
  private renderGallery(): unknown {
    const count = this.album.uncovered();
    if (count === 0) return nothing;
    const numbers = range(Math.min(count, this.shown.pictures)).map((back) => count - back);
    return html`
      <h2>${msg('Pictures uncovered')}</h2>
      <ul class="postcards gallery">
        ${numbers.map(renderPicture)}
      </ul>
      ${this.renderShowMore('pictures', count)}
    `;
  }

  private renderShowMore(list: 'postcards' | 'pictures', count: number): unknown {
    if (count <= this.shown[list]) return nothing;
    const run = (): void => {
      this.shown = { ...this.shown, [list]: this.shown[list] + PAGE };
      guardTouches();
    };
    return actionButton({ label: msg('Show more'), kind: 'raised', run });
  }

  private readonly close = (): void => {
    this.openSheet = undefined;
  };
}
