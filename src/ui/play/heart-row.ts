import heartIcon from 'icon:heart';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { AppElement, stylesFrom } from '../kit/element';
import { icon } from '../kit/icon';
import heartsCss from './heart-row.css?inline';

/** More than this are shown as a number. */
const MOST_HEARTS = 5;

/** What is left of a player's lives or mistakes. */
@customElement('heart-row')
export class HeartRow extends AppElement {
  static override styles = stylesFrom(heartsCss);

  @property() label = '';
  @property({ type: Number }) left = 0;
  @property({ type: Number }) total = 0;

  protected override render(): TemplateResult {
    const { left, total } = this;
    const heart = (index: number): TemplateResult =>
      html`<span class=${index < left ? 'filled' : 'soft'}>${icon(heartIcon)}</span>`;
    const row = total > MOST_HEARTS ? html`${heart(0)} <b>${left}</b>` : range(total).map(heart);
    return html`<span role="img" aria-label=${this.label}>${row}</span>`;
  }
}
