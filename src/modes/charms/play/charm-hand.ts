import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../../core/lists';
import type { Hand, HeldCharm } from '../../../games/link/charms/hand';
import type { CharmBoard } from '../../../games/link/charms/model';
import type { Firing } from '../../../games/link/charms/sum';
import { HAND_SIZE } from '../../../games/link/charms/terms';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import { formatNumber } from '../../../ui/kit/words/format';
import { charmName } from '../words/charm-words';
import handCss from './charm-hand.css?inline';
import { renderMedal } from './medal';
import medalCss from './medal.css?inline';

/**
 * The five slots, with what each charm does to the link that is shown.
 *
 * @attr {boolean} jumping - A charm jumps as it joins `firings`.
 * @fires choose
 */
@customElement('charm-hand')
export class CharmHand extends AppElement {
  static override styles = stylesFrom(medalCss, handCss);

  @property({ attribute: false }) hand: Hand = [];
  /** Those that are at work, if a board is in play. */
  @property({ attribute: false }) active: CharmBoard['charms'] | undefined;
  @property({ attribute: false }) firings: readonly Firing[] = [];

  protected override render(): TemplateResult {
    const slots = range(HAND_SIZE).map((index) => {
      const held = this.hand[index];
      return held ? this.renderCharm(held, index) : html`<span class="slot"></span>`;
    });
    return html`<div role="group" aria-label=${msg('Charms')}>${slots}</div>`;
  }

  private renderCharm({ id, level }: HeldCharm, index: number): TemplateResult {
    const firing = this.firings.find((each) => each.id === id);
    const isSilenced = this.active?.every((each) => each.id !== id);
    return html`
      <span class="held ${firing ? 'fired' : isSilenced ? 'silenced' : ''}">
        <button aria-label=${charmName(id, level)} @click=${() => this.send('choose', index)}>
          ${renderMedal(id, level)}
        </button>
        ${firing ? renderTag(firing) : nothing}
      </span>
    `;
  }
}

function renderTag({ gain, by }: Firing): unknown {
  if (!gain) return nothing;
  return html`<b class="tag ${gain}">${gain === 'times' ? '×' : '+'}${formatNumber(by)}</b>`;
}
