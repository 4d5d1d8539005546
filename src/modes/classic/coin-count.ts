import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import coinCss from './coin-count.css?inline';

/**
 * A coin and a number.
 *
 * @attr {boolean} large - It stands on its own, and not in a badge.
 */
@customElement('coin-count')
export class CoinCount extends AppElement {
  static override styles = stylesFrom(coinCss);

  @property({ type: Number }) count = 0;

  protected override render(): TemplateResult {
    return html`<i class="coin"></i><b>${this.count}</b>`;
  }
}
