import { msg, str } from '@lit/localize';
import chartUrl from 'drawing:bar-chart';
import bestsIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { RECENT_TAPES, type Tape, personalBests } from '../../store/formats/tapes';
import type { TapeShelf } from '../../store/tapes';
import { localDate } from '../../store/today';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji, icon } from '../../ui/kit/icon';
import { countsAsHelp } from '../../ui/kit/parts/action';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { Subscription } from '../../ui/kit/subscription';
import { formatShortDate, formatTimeTaken } from '../../ui/kit/words/format';
import { plural } from '../../ui/kit/words/word-forms';
import type { ModeEntry } from '../../ui/pages/mode-entry';
import { REVIEW_ADDRESS } from '../../ui/play/link/played-board';
import listCss from './tape-list.css?inline';
import { tapeName } from './words';

const SCREENFUL = 5;

/** The games that can be reviewed. */
@customElement('tape-list')
export class TapeList extends AppElement {
  static override styles = stylesFrom(cardsCss, listCss);

  @property({ attribute: false }) shelf!: TapeShelf;
  @property({ attribute: false }) modes: readonly ModeEntry[] = [];

  constructor() {
    super();
    new Subscription(this, () => this.shelf.changed);
  }

  protected override render(): TemplateResult {
    const { tapes } = this.shelf.value;
    const bests = personalBests(tapes);
    const list = (heading: string, listed: readonly Tape[]): unknown =>
      listed.length > 0
        ? html`<section class="card">
            <h2>${heading}</h2>
            ${listed.map((tape) => this.renderTape(tape))}
          </section>`
        : nothing;
    const invitation = html`
      <section class="card centred across">
        ${emoji(chartUrl)}
        <p>${msg('Finish a board, and see here where its time went.')}</p>
      </section>
    `;
    return html`
      <page-frame columns heading=${msg('Review')}>
        ${bests.length > 0 && tapes.length > SCREENFUL ? this.renderWayToBests() : nothing}
        ${tapes.length === 0 ? invitation : nothing}
        ${list(msg('Recent games'), tapes.slice(0, RECENT_TAPES))}
        ${list(msg('Personal bests'), bests)}
      </page-frame>
    `;
  }

  private renderWayToBests(): TemplateResult {
    const show = (): void =>
      this.renderRoot.querySelector('section:last-of-type')?.scrollIntoView();
    return html`
      <button
        slot="total"
        class="button raised square"
        aria-label=${msg('Personal bests')}
        @click=${show}
      >
        ${icon(bestsIcon)}
      </button>
    `;
  }

  private renderTape(tape: Tape): TemplateResult {
    const { id, mode, endedAt, timeMs, isCleared, comesAgain, tiles } = tape;
    const emblem = this.modes.find((each) => each.id === mode)?.emblem;
    const notes = [
      formatShortDate(localDate(new Date(endedAt))),
      isCleared ? plural(tiles, msg(str`${tiles} {tile|tiles}`)) : msg('Not cleared'),
      ...(comesAgain ? [countsAsHelp()] : []),
    ];
    return html`
      <a class="button" href="${REVIEW_ADDRESS}/${id}">
        ${emoji(emblem ?? chartUrl)}
        <span
          ><b>${tapeName(tape, this.modes)}</b>
          <small class="soft">${notes.join(' · ')}</small></span
        >
        ${formatTimeTaken(timeMs)}
      </a>
    `;
  }
}
