import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../core/lists';
import type { Album } from '../album/album';
import { type Prize, takeNews } from '../album/news';
import '../album/result-earnings';
import { watchServices } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { icon } from '../kit/icon';
import { styled } from '../kit/styled';
import type { Action } from '../kit/parts/action';
import { sheet } from '../kit/parts/sheet';
import '../kit/parts/stat-list';
import { reloadOffer } from '../kit/parts/reload-button';
import { storageNews } from '../kit/words/storage-news';
import { finishedBy } from '../album/postcards/postcard';
import type { Result } from './presentation';
import { menuAction } from './result-parts';
import resultCss from './result-sheet.css?inline';
import { offerReview } from './review-offer';

const CONFETTI = 44;
const GRAND_CONFETTI = 130;

/** The result sheet of every game. */
@customElement('result-sheet')
export class ResultSheet extends AppElement {
  static override styles = stylesFrom(resultCss);

  @property({ attribute: false }) result!: Result;
  @property({ attribute: false }) album!: Album;
  /** Names this result, whose news of badges and rewards no other gets. */
  @property() occasion = '';
  @property({ type: Boolean }) justWon = false;
  /** It says only what was gained. */
  @property({ type: Boolean }) calm = false;

  private readonly services = watchServices(this);
  /** Taken once, so that the sheet keeps its height. */
  private news: readonly Prize[] = [];
  private reviewAction: (() => Action) | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { album, hasUpdated } = this;
    const { store } = this.services;
    // A docked sheet has no room, so news waits for another.
    if (!hasUpdated && !this.result.isDocked) this.news = takeNews(album, store, this.occasion);
    const { played } = this.result;
    if (changed.has('occasion'))
      this.reviewAction =
        played && !this.calm ? offerReview(store, this.occasion, played) : undefined;
  }

  protected override render(): TemplateResult {
    const { title, stars, emblem, gains = {}, details, piece, isDocked } = this.result;
    const { lead, stats = [] } = this.calm ? gains : this.result;
    const menu = menuAction();
    const { primary, secondary, actions = [], dismiss = menu.run } = this.result;
    const warning = storageNews(this.services.store);
    const body = html`
      ${stars === undefined ? emblem && renderEmblem(emblem) : renderStars(stars, this.calm)}
      ${stats.length > 0 ? html`<stat-list .stats=${stats}></stat-list>` : nothing} ${details}
      ${warning ? html`<p class="warning">${warning}</p>` : nothing}
      ${reloadOffer(this.services.store)}
    `;
    const isGrand = this.result.isGrand ?? (piece && finishedBy(piece) !== undefined);
    const review =
      this.reviewAction && !this.services.store.settings.isCalm ? [this.reviewAction()] : [];
    const buttons = [
      { ...primary, kind: 'primary' },
      ...(secondary ? [secondary] : []),
      { row: [...actions, ...review, menu] },
    ];
    return html`
      ${guard([], () => (this.justWon ? renderConfetti(isGrand) : nothing))}
      ${sheet({ title, lead, body, aside: this.renderAside(), buttons, dismiss, isUndimmed: true, isDocked })}
    `;
  }

  private renderAside(): TemplateResult | undefined {
    const parts = [this.result.aside, this.renderEarnings()].filter(Boolean);
    return parts.length > 0 ? html`<div slot="aside" class="aside">${parts}</div>` : undefined;
  }

  private renderEarnings(): TemplateResult | undefined {
    const { news, album, justWon } = this;
    const { piece } = this.result;
    if (!piece && news.length === 0) return undefined;
    return html`<result-earnings
      .piece=${piece && this.calm ? { ...piece, countsForRewards: false } : piece}
      .news=${news}
      .stars=${album.stars()}
      ?justWon=${justWon}
    ></result-earnings>`;
  }
}

function renderEmblem(url: string): TemplateResult {
  return html`<img slot="picture" class="emblem" src=${url} alt="" draggable="false" />`;
}

function renderStars(stars: number, isCalm: boolean): TemplateResult {
  const star = (index: number): TemplateResult =>
    html`<span class="filled ${index < stars ? 'earned' : ''}">${icon(starIcon)}</span>`;
  return html`<div
    slot="picture"
    class="stars"
    role="img"
    aria-label=${msg(str`${stars} of 3 stars`)}
  >
    ${range(isCalm ? stars : 3).map(star)}
  </div>`;
}

function renderConfetti(isGrand = false): TemplateResult {
  const scrap = (): TemplateResult => {
    const style = [
      `left: ${Math.random() * 100}%`,
      `--drift: ${Math.random() * 160 - 80}px`,
      `--spin: ${Math.random() * 1400 - 700}deg`,
      `animation-duration: ${1.8 + Math.random() * 1.6}s`,
      `animation-delay: ${Math.random() * (isGrand ? 3 : 0.8) - 0.4}s`,
    ];
    return html`<i ${styled(style.join(';'))}></i>`;
  };
  const scraps = range(isGrand ? GRAND_CONFETTI : CONFETTI).map(scrap);
  return html`<div class="confetti" aria-hidden="true">${scraps}</div>`;
}
