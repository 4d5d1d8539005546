import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppElement, stylesFrom } from '../element';
import fieldCss from './slider-field.css?inline';

/**
 * A slider from 0 to 100, with a label.
 *
 * @fires slide
 */
@customElement('slider-field')
export class SliderField extends AppElement {
  static override styles = stylesFrom(fieldCss);

  @property() label = '';
  @property({ type: Number }) value = 0;

  protected override render(): TemplateResult {
    const onChange = ({ target }: Event): void =>
      this.send('slide', (target as HTMLInputElement).valueAsNumber);
    return html`
      <div>
        <span id="label">${this.label}</span>
        <input
          type="range"
          step="10"
          aria-labelledby="label"
          .value=${live(String(this.value))}
          @change=${onChange}
        />
      </div>
    `;
  }
}
