import { type PropertyValues, type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { AppElement, stylesFrom } from '../element';
import fieldCss from './text-field.css?inline';

/**
 * A labelled field for one line of text, or for a paste.
 *
 * @fires edit
 */
@customElement('text-field')
export class TextField extends AppElement {
  static override styles = stylesFrom(fieldCss);

  @property() label = '';
  /** Without it, the field keeps what is typed. */
  @property({ attribute: false }) text: string | undefined;
  @property({ type: Number }) rows = 1;
  @property({ type: Number }) maxLength: number | undefined;
  @property() autocomplete: 'nickname' | 'off' = 'off';
  /** Its text is only there to be copied, and is selected on focus. */
  @property({ type: Boolean }) forCopying = false;
  /** What Enter does in a field of one line. */
  @property({ attribute: false }) submit: (() => void) | undefined;

  @query('input, textarea') private field!: HTMLInputElement | HTMLTextAreaElement;

  /** An input method is at work, and a write to the field would end that. */
  @state() private isComposing = false;

  override focus(): void {
    this.field.focus();
  }

  protected override updated(changed: PropertyValues): void {
    const { field, text = field.value } = this;
    const isDue = changed.has('text') || changed.has('isComposing');
    if (isDue && !this.isComposing && field.value !== text) field.value = text;
  }

  protected override render(): TemplateResult {
    const { rows, forCopying } = this;
    const field =
      rows === 1
        ? html`<input
            type="text"
            maxlength=${ifDefined(this.maxLength)}
            autocomplete=${this.autocomplete}
            ?readonly=${forCopying}
            @keydown=${this.onKey}
          />`
        : html`<textarea
            rows=${rows}
            autocapitalize="off"
            spellcheck="false"
            ?readonly=${forCopying}
          ></textarea>`;
    return html`
      <label
        @input=${this.onInput}
        @compositionstart=${() => (this.isComposing = true)}
        @compositionend=${this.onComposed}
        @focusin=${() => forCopying && this.field.select()}
      >
        ${this.label} ${field}
      </label>
    `;
  }

  private onInput(): void {
    this.send('edit', this.field.value);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !this.submit) return;
    // Or it would press the button that gets the focus next.
    event.preventDefault();
    this.submit();
  }

  private onComposed(): void {
    this.onInput();
    this.isComposing = false;
  }
}
