import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppElement, stylesFrom } from '../base/element';
import fieldCss from './switch-field.css?inline';

/**
 * A switch with a label.
 *
 * @fires switch - The detail says whether it should now be on.
 */
@customElement('switch-field')
export class SwitchField extends AppElement {
  static override styles = stylesFrom(fieldCss);

  @property() label = '';
  @property() hint = '';
  @property({ type: Boolean }) on = false;

  protected override render(): TemplateResult {
    const { label, hint, on } = this;
    return html`
      <label class="switch">
        <span>${label} ${hint ? html`<small>${hint}</small>` : nothing}</span>
        <input
          type="checkbox"
          role="switch"
          .checked=${live(on)}
          @change=${() => this.send('switch', !on)}
        />
      </label>
    `;
  }
}
