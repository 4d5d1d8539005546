import { msg, str } from '@lit/localize';
import redrawIcon from 'icon:refresh-cw';
import passIcon from 'icon:skip-forward';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../../core/lists';
import type { CharmId } from '../../../games/link/charms/charms';
import { needsSlot } from '../../../games/link/charms/game';
import { amountOf } from '../../../games/link/charms/hand';
import { BOARDS } from '../../../games/link/charms/ranks';
import { type Offer, type Play, type RunState, guardianOf } from '../../../games/link/charms/state';
import { charmTermsOf } from '../../../games/link/charms/terms';
import { landscapeOf } from '../../../ui/album/landscapes';
import '../../../ui/album/postcards/landscape-picture';
import { guardTouches } from '../../../ui/input/stray-taps';
import { giveFeedback } from '../../../ui/kit/device/feedback';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import { emoji, icon } from '../../../ui/kit/icon';
import { ServicesConsumer } from '../../../ui/kit/services';
import { Subscription } from '../../../ui/kit/subscription';
import { formatNumber } from '../../../ui/kit/words/format';
import { plural } from '../../../ui/kit/words/word-forms';
import type { CharmsMatch } from '../rules';
import { charmName, charmSentence, rarityName } from '../words/charm-words';
import { comingGuardianInWords, guardianLook } from '../words/guardian-words';
import { noneLeftInWords, stageOf, toolName } from '../words/run-words';
import './charm-hand';
import { replaceSheet } from './held-sheets';
import sheetsCss from './held-sheets.css?inline';
import { renderMedal } from './medal';
import medalCss from './medal.css?inline';
import offerCss from './offer-view.css?inline';

/** A gain with its sign, such as `×1.5`. */
const GAIN = /([+×]\d+(?:[.,]\d)?)/;

/**
 * The choice of a charm after a won board.
 *
 * @slot corner
 * @slot line - What must be said about saving.
 * @fires choose - A held charm was tapped.
 */
@customElement('offer-view')
export class OfferView extends AppElement {
  static override styles = stylesFrom(medalCss, sheetsCss, offerCss);

  @property({ attribute: false }) match!: CharmsMatch;

  /** It waits for a slot. */
  @state() private wanted: CharmId | undefined;
  @state() private notice: string | undefined;
  private wasInPlay = false;
  private readonly services = new ServicesConsumer(this);

  constructor() {
    super();
    new Subscription(this, () => this.match.changed);
  }

  protected override firstUpdated(): void {
    guardTouches();
  }

  protected override updated(): void {
    const { isInPlay } = this.match;
    // By the next frame, the pause sheet has gone.
    if (isInPlay && !this.wasInPlay)
      requestAnimationFrame(() =>
        this.renderRoot.querySelector('h1')?.focus({ preventScroll: true }),
      );
    this.wasInPlay = isInPlay;
  }

  protected override render(): unknown {
    const { state: run } = this.match;
    const { now, number, stock } = run;
    if (now.phase !== 'offer') return nothing;
    const cards = now.offer.charms.map((id) => this.renderCard(id));
    return html`
      <div class="offer on-table">
        <header>
          <landscape-picture
            .landscape=${landscapeOf(stageOf(number + 1).landscape)}
          ></landscape-picture>
          <slot name="corner"></slot>
          ${renderNews(run, now.play, now.offer)} ${renderRoad(run)}
        </header>
        <div class="titles">
          <h1 tabindex="-1">${msg('Choose a charm')}</h1>
          <p class="soft" role="status">
            ${this.notice ?? comingGuardianInWords(run.setup, number + 1)} <slot name="line"></slot>
          </p>
        </div>
        <div class="cards">${keyed(now.offer, cards)}</div>
        <div class="others">
          <button
            class="button raised"
            aria-disabled=${stock.redraw === 0 ? 'true' : 'false'}
            @click=${this.redraw}
          >
            ${icon(redrawIcon)} ${toolName('redraw')}
            <span class="spoken">${msg(str`${stock.redraw} in stock`)}</span>
            <span class="count" aria-hidden="true">${stock.redraw}</span>
          </button>
          <button class="button raised" @click=${() => this.match.play({ type: 'pass' })}>
            ${icon(passIcon)}
            <span
              >${msg('Pass')}
              ${stock.redraw < run.terms.mostInStock ? html`<small class="note">+1 ${toolName('redraw')}</small>` : nothing}</span
            >
          </button>
        </div>
        <charm-hand
          .hand=${run.hand}
          @choose=${({ detail }: AppEvent<'choose'>) => this.send('choose', detail)}
        ></charm-hand>
      </div>
      ${this.renderQuestion(now.offer)}
    `;
  }

  private renderCard(id: CharmId): TemplateResult {
    const { terms, hand } = this.match.state;
    const held = hand.find((each) => each.id === id);
    const level = held ? held.level + 1 : 0;
    const kind = held ? 'upgrade' : charmTermsOf(terms, id).rarity;
    const sentence = charmSentence(id, amountOf(terms, { id, level }));
    const words = sentence
      .split(GAIN)
      .map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
    const choose = (): void => {
      if (needsSlot(this.match.state, id)) this.wanted = id;
      else this.take(id);
    };
    return html`
      <button class="card ${kind}" @click=${choose}>
        ${renderMedal(id, level)}
        <span class="words">
          <span class="spoken">${msg('Take')}</span>
          <span class="name"
            ><strong>${charmName(id, level)}</strong> <small>${rarityName(kind)}</small></span
          >
          <span>${words}</span>
        </span>
      </button>
    `;
  }

  /** A pause, or another tab's new offers, may have come between. */
  private renderQuestion({ charms }: Offer): unknown {
    const { wanted, match } = this;
    if (!wanted || !charms.includes(wanted) || !match.isInPlay) return nothing;
    return replaceSheet(
      match.state,
      wanted,
      (id) => this.take(wanted, id),
      () => (this.wanted = undefined),
    );
  }

  private take(charm: CharmId, inPlaceOf?: CharmId): void {
    if (this.match.play({ type: 'take', charm, inPlaceOf }))
      giveFeedback(this.services.store, 'tool');
  }

  private redraw(): void {
    if (!this.match.play({ type: 'redraw' })) return void (this.notice = noneLeftInWords());
    giveFeedback(this.services.store, 'shuffle');
    guardTouches();
  }
}

function renderNews(
  { number, banked }: RunState,
  { board }: Play,
  { earned }: Offer,
): TemplateResult {
  const spare = board.linksLeft;
  const gains = [
    spare > 0 && plural(spare, msg(str`${spare} {link|links} to spare`)),
    ...earned.map((tool) => `+1\u00a0${toolName(tool)}`),
  ];
  return html`
    <p class="news">
      <b>${msg(str`Board ${number} cleared`)}</b>
      <small>${msg('Run total')} ${formatNumber(banked)}</small>
      <small>${gains.filter(Boolean).join(' · ')}</small>
    </p>
  `;
}

/** The twelve boards, with their guardians. */
function renderRoad({ setup, number }: RunState): TemplateResult {
  const stop = (index: number): TemplateResult => {
    const guardian = guardianOf(setup, index + 1);
    const kind = index < number ? 'won' : index === number ? 'next' : '';
    return html`<i class="${kind} ${guardian ? 'guarded' : ''}"
      >${guardian && emoji(guardianLook(guardian).picture)}</i
    >`;
  };
  return html`<div class="road" aria-hidden="true">${range(BOARDS).map(stop)}</div>`;
}
