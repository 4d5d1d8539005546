import { type TemplateResult, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { AppElement, stylesFrom } from '../base/element';
import fieldCss from './text-field.css?inline';

/**
 * A labelled field for one line of text, or for a paste.
 *
 * @fires edit - The detail is the text as it now is.
 */
@customElement('text-field')
export class TextField extends AppElement {
  static override styles = stylesFrom(fieldCss);

  @property() label = '';
  @property({ attribute: false }) text = '';
  @property({ type: Number }) rows = 1;
  @property({ type: Number }) maxLength: number | undefined;
  @property() autocomplete: 'nickname' | 'off' = 'off';
  /** Its text is only there to be copied, and is selected on focus. */
  @property({ type: Boolean }) forCopying = false;

  @query('input, textarea') private field!: HTMLInputElement | HTMLTextAreaElement;

  override focus(): void {
    this.field.focus();
  }

  protected override render(): TemplateResult {
    const { text, rows, forCopying } = this;
    const field =
      rows === 1
        ? html`<input
            type="text"
            maxlength=${ifDefined(this.maxLength)}
            autocomplete=${this.autocomplete}
            ?readonly=${forCopying}
            .value=${text}
          />`
        : html`<textarea
            rows=${rows}
            autocapitalize="off"
            spellcheck="false"
            ?readonly=${forCopying}
            .value=${text}
          ></textarea>`;
    return html`
      <label
        @input=${() => this.send('edit', this.field.value)}
        @focusin=${() => forCopying && this.field.select()}
      >
        ${this.label} ${field}
      </label>
    `;
  }
}
