import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppElement, stylesFrom } from '../element';
import type { AppEvent } from '../events';
import fieldCss from './switch-field.css?inline';

interface Switch {
  readonly label: string;
  readonly hint: string;
  readonly isOn: boolean;
  readonly turn: (isOn: boolean) => void;
}

export function switchField({ label, hint, isOn, turn }: Switch): TemplateResult {
  return html`
    <switch-field
      label=${label}
      hint=${hint}
      ?on=${isOn}
      @switch=${({ detail }: AppEvent<'switch'>) => turn(detail)}
    ></switch-field>
  `;
}

/**
 * A switch with a label.
 *
 * @fires switch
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
        <span>${label} ${hint ? html`<small id="hint">${hint}</small>` : nothing}</span>
        <input
          type="checkbox"
          role="switch"
          aria-label=${label}
          aria-describedby=${hint ? 'hint' : nothing}
          .checked=${live(on)}
          @change=${this.onChange}
        />
      </label>
    `;
  }

  private onChange(): void {
    this.send('switch', !this.on);
    // It springs back unless its owner takes the change.
    this.requestUpdate();
  }
}
