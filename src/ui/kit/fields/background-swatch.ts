import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Background } from '../../../store/settings';
import { backgroundStyle } from '../look/backgrounds';
import { AppElement, stylesFrom } from '../element';
import { styled } from '../styled';
import swatchCss from './background-swatch.css?inline';

/** A small square of a background. */
@customElement('background-swatch')
export class BackgroundSwatch extends AppElement {
  static override styles = stylesFrom(swatchCss);

  @property({ attribute: false }) background!: Background;

  protected override render(): TemplateResult {
    return html`<span class="swatch" ${styled(backgroundStyle(this.background))}></span>`;
  }
}
