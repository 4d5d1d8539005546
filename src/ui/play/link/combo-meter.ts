import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Match } from '../../../core/match';
import type { LinkState } from '../../../games/link/play/state';
import { AppElement, stylesFrom } from '../../kit/element';
import { prefersLessMotion } from '../../kit/look/look';
import { styled } from '../../kit/styled';
import { ClockReading } from '../clock-reading';
import { tierOf } from './combo-tiers';
import meterCss from './combo-meter.css?inline';

/** The length of the combo, and the time that is left to extend it. It follows the game's clock. */
@customElement('combo-meter')
export class ComboMeter extends AppElement {
  static override styles = stylesFrom(meterCss);

  @property({ attribute: false }) match!: Pick<Match, 'ticked' | 'elapsed'>;
  @property({ attribute: false }) state!: Pick<LinkState, 'combo' | 'terms'>;

  private readonly reading = new ClockReading(
    this,
    () => this.match.ticked,
    () => this.read(),
  );

  protected override render(): TemplateResult {
    const [length, share] = this.reading.take();
    const combo = tierOf(length);
    return html`
      <div
        class=${length > 1 ? '' : 'idle'}
        aria-hidden="true"
        ${styled(`--tier: var(--combo-${combo.tier})`)}
      >
        <b>${length > 1 ? `×${length}` : ''}</b>
        <span class="name">${length > 1 ? combo.name() : ''}</span>
        <span class="track"><i ${styled(`translate: ${(share - 1) * 100}%`)}></i></span>
      </div>
    `;
  }

  private read(): [length: number, shareLeft: number] {
    const { length, lastPairAt } = this.state.combo;
    const share = 1 - (this.match.elapsed - lastPairAt) / this.state.terms.comboWindowMs;
    if (length < 2 || share < 0) return [0, 0];
    // In whole seconds, for those who asked for less motion.
    return [length, prefersLessMotion() ? Math.ceil(share * 3) / 3 : share];
  }
}
