import { msg } from '@lit/localize';
import copyIcon from 'icon:copy';
import shareIcon from 'icon:share-2';
import { type PropertyValues, type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Part, stylesFrom } from '../base/element';
import { canShare, copyText, shareText } from '../base/sharing';
import fieldsCss from '../styles/fields.css?inline';
import sheetCss from '../styles/sheet.css?inline';
import shareCss from './share-box.css?inline';
import { type Action, actionRow } from './sheet';

/** A text in a read-only field, with buttons to copy and share it. */
@customElement('share-box')
export class ShareBox extends Part {
  static override styles = stylesFrom(fieldsCss, sheetCss, shareCss);

  @property() label = '';
  @property({ attribute: false }) text = '';
  /** Goes before the text in the system's share sheet. */
  @property() greeting = '';
  @property({ type: Number }) rows = 1;

  @state() private status = '';

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('text')) this.status = '';
  }

  protected override render(): TemplateResult {
    const copy = (): void => void copyText(this.text).then((status) => (this.status = status));
    const share = (): void => shareText(`${this.greeting} ${this.text}`.trim());
    const actions: Action[] = [{ label: msg('Copy'), icon: copyIcon, run: copy }];
    if (canShare) actions.push({ label: msg('Share'), icon: shareIcon, run: share });
    const field =
      this.rows === 1
        ? html`<input type="text" readonly .value=${this.text} @focus=${selectAll} />`
        : html`<textarea
            readonly
            rows=${this.rows}
            .value=${this.text}
            @focus=${selectAll}
          ></textarea>`;
    return html`
      <label class="text-field">${this.label} ${field}</label>
      ${actionRow(actions)}
      <p class="soft" role="status">${this.status}</p>
    `;
  }
}

function selectAll(event: Event): void {
  (event.target as HTMLInputElement | HTMLTextAreaElement).select();
}
