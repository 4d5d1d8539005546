import { msg } from '@lit/localize';
import checkIcon from 'icon:check';
import copyIcon from 'icon:copy';
import shareIcon from 'icon:share-2';
import { type PropertyValues, type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Part, stylesFrom } from '../base/element';
import { canShare, copyText, shareText } from '../base/sharing';
import fieldsCss from '../styles/fields.css?inline';
import sheetCss from '../styles/sheet.css?inline';
import shareCss from './share-box.css?inline';
import { type Action, type Sheet, actionButton, actionRow, sheet } from './sheet';

/** A text in a read-only field, with buttons to copy and share it. */
@customElement('share-box')
export class ShareBox extends Part {
  static override styles = stylesFrom(fieldsCss, sheetCss, shareCss);

  @property() label = '';
  @property({ attribute: false }) text = '';
  /** Goes before the text in the system's share sheet. */
  @property() greeting = '';
  @property({ type: Number }) rows = 1;

  @query('[readonly]') private field!: HTMLInputElement | HTMLTextAreaElement;
  /** Undefined until Copy has been tried on this text. */
  @state() private isCopied: boolean | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('text')) this.isCopied = undefined;
  }

  protected override render(): TemplateResult {
    const { text, isCopied } = this;
    const share = (): void => shareText(`${this.greeting} ${text}`.trim());
    const actions: Action[] = [
      { label: msg('Copy'), icon: isCopied ? checkIcon : copyIcon, run: () => void this.copy() },
    ];
    if (canShare) actions.push({ label: msg('Share'), icon: shareIcon, run: share });
    const status = isCopied ? msg('Copied.') : msg('Select the text and copy it by hand.');
    const field =
      this.rows === 1
        ? html`<input type="text" readonly .value=${text} />`
        : html`<textarea readonly rows=${this.rows} .value=${text}></textarea>`;
    return html`
      <label class="text-field" @focusin=${() => this.field.select()}>${this.label} ${field}</label>
      <p class="soft" role="status">${isCopied === undefined ? '' : status}</p>
      ${actionRow(actions)}
    `;
  }

  private async copy(): Promise<void> {
    this.isCopied = await copyText(this.text);
    if (!this.isCopied) this.field.focus();
  }
}

/** A sheet that offers a few lines of text. */
export function shareSheet({
  label,
  text,
  ...parts
}: Omit<Sheet, 'body'> & { label: string; text: string }): unknown {
  const body = html`
    <share-box label=${label} rows="4" .text=${text}></share-box>
    ${actionButton({ label: msg('Done'), run: parts.dismiss }, 'primary')}
  `;
  return sheet({ ...parts, body });
}
