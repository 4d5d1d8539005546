import { msg, str } from '@lit/localize';
import partyUrl from 'emoji:party-popper';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { watchServices } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { ALBUM_ADDRESS, leaveFor } from '../kit/navigation';
import { plural } from '../kit/words/word-forms';
import { actionButton } from '../kit/parts/action';
import { type ShownPiece, finishedBy, pieceCount } from './postcards/postcard';
import './postcards/postcard-pieces';
import { renderNextReward } from './rewards/next-reward';
import './rewards/reward-preview';
import { type Reward, isInUse, useReward } from './rewards/rewards';
import { starFigure } from './rewards/star-figure';
import { type Badge, STARS_PER_BADGE } from './badge';
import './badge-emblem';
import { type Prize, isReward } from './news';
import earningsCss from './result-earnings.css?inline';

/** More than this would push the buttons off a small phone. */
const MOST_NEWS = 2;

/** What a result has earned: a piece of a postcard, badges and rewards. */
@customElement('result-earnings')
export class ResultEarnings extends AppElement {
  static override styles = stylesFrom(earningsCss);

  @property({ attribute: false }) piece: ShownPiece | undefined;
  @property({ attribute: false }) news: readonly Prize[] = [];
  @property({ attribute: false }) stars = 0;
  @property({ type: Boolean }) justWon = false;

  private readonly services = watchServices(this);

  protected override render(): TemplateResult {
    const { piece, news } = this;
    const row = (prize: Prize): TemplateResult =>
      isReward(prize) ? this.renderReward(prize) : renderBadge(prize);
    return html`
      ${piece ? this.renderPiece(piece) : nothing}
      ${news.length > MOST_NEWS ? renderCount(news.length) : news.map(row)}
    `;
  }

  private renderPiece(piece: ShownPiece): TemplateResult {
    const { postcard, index, starsBefore } = piece;
    const finished = finishedBy(piece);
    const headline = { frame: msg('A gold frame!'), postcard: msg('Postcard complete!') };
    // A celebration with news of its own has no room for what comes next.
    const isFull = finished !== undefined && this.news.length > 0;
    return html`
      <div class="piece ${finished ? 'finished' : ''}">
        <postcard-pieces
          .postcard=${postcard}
          .arriving=${this.justWon && starsBefore === 0 ? index : undefined}
          ?shines=${this.justWon && finished !== undefined}
        ></postcard-pieces>
        <div class="row">
          <p>
            <b>${finished ? headline[finished] : postcard.name}</b>
            <small class="soft"
              >${finished ? postcard.name : msg(str`Postcard: ${pieceCount(postcard)} of 10 pieces`)}</small
            >
          </p>
          ${finished && this.news.length <= MOST_NEWS ? albumButton() : nothing}
        </div>
        ${isFull || !piece.countsForRewards ? nothing : renderNextReward(this.stars)}
      </div>
    `;
  }

  private renderReward(reward: Reward): TemplateResult {
    const { store } = this.services;
    const isUsed = isInUse(reward, store);
    return html`
      <div class="row news">
        <reward-preview .reward=${reward}></reward-preview>
        <p>
          <b>${reward.name()}</b>
          <small class="soft"
            >${reward.kind === 'material' ? msg('New tiles') : msg('New link effect')}</small
          >
        </p>
        <button
          class="button raised"
          aria-disabled=${isUsed ? 'true' : 'false'}
          @click=${() => useReward(reward, store)}
        >
          ${isUsed ? msg('In use') : msg('Use')}
        </button>
      </div>
    `;
  }
}

const albumButton = (): TemplateResult =>
  actionButton({ label: msg('Album'), run: () => leaveFor(ALBUM_ADDRESS) });

function renderBadge(badge: Badge): TemplateResult {
  return html`
    <div class="row news">
      <badge-emblem url=${badge.emblem}></badge-emblem>
      <p>
        <b>${msg(str`New badge: ${badge.name()}`)}</b>
        <small class="soft">${badge.task()}</small>
      </p>
      <b class="worth filled">${starFigure(`+${STARS_PER_BADGE}`)}</b>
    </div>
  `;
}

function renderCount(count: number): TemplateResult {
  return html`
    <div class="row news">
      <badge-emblem url=${partyUrl}></badge-emblem>
      <p><b>${plural(count, msg(str`${count} new {badge or reward|badges and rewards}`))}</b></p>
      ${albumButton()}
    </div>
  `;
}
