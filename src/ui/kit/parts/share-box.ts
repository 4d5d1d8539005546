import { msg } from '@lit/localize';
import checkIcon from 'icon:check';
import copyIcon from 'icon:copy';
import shareIcon from 'icon:share-2';
import { type PropertyValues, type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ServicesConsumer } from '../services';
import { AppElement, stylesFrom } from '../element';
import { canShareUrl, canShareText, copyText, share } from '../device/sharing';
import type { Action } from './action';
import './action-row';
import shareCss from './share-box.css?inline';
import { type Sheet, sheet } from './sheet';
import '../fields/text-field';

/** A text in a read-only field, with buttons to copy and share it. */
@customElement('share-box')
export class ShareBox extends AppElement {
  static override styles = stylesFrom(shareCss);

  @property() label = '';
  @property({ attribute: false }) text = '';
  /** The link in the text, if it has one. The system's share sheet gets that apart from the words. */
  @property({ attribute: false }) url: string | undefined;
  /** Goes before the text there. */
  @property() greeting = '';
  @property({ type: Number }) rows = 1;

  @query('text-field') private field!: HTMLElement;
  /** How the latest try with this text went. */
  @state() private outcome: 'copied' | 'failed' | undefined;
  private readonly services = new ServicesConsumer(this);

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('text')) this.outcome = undefined;
  }

  protected override render(): TemplateResult {
    const { outcome } = this;
    const actions: Action[] = [
      {
        label: msg('Copy'),
        icon: outcome === 'copied' ? checkIcon : copyIcon,
        run: () => this.copy(),
      },
    ];
    if (this.url ? canShareUrl : canShareText)
      actions.push({ label: msg('Share'), icon: shareIcon, run: () => this.share() });
    const words = { copied: msg('Copied.'), failed: msg('Select the text and copy it by hand.') };
    return html`
      <text-field forCopying label=${this.label} rows=${this.rows} .text=${this.text}></text-field>
      <p class="soft" role="status">${outcome && words[outcome]}</p>
      <action-row .actions=${actions}></action-row>
    `;
  }

  private copy(): void {
    copyText(this.text).then(() => (this.outcome = 'copied'), this.offerCopyingByHand);
  }

  private share(): void {
    const { greeting, text, url } = this;
    const words = `${greeting} ${text.replace(url ?? '', '')}`.trim();
    share({ text: words, ...(url && { url }) }).catch(this.offerCopyingByHand);
  }

  private readonly offerCopyingByHand = (error: unknown): void => {
    this.services.store.platform.logError(error);
    this.outcome = 'failed';
    this.field.focus();
  };
}

interface SharedText extends Pick<Sheet, 'title' | 'lead' | 'dismiss'> {
  readonly label: string;
  readonly text: string;
  readonly url: string;
}

/** A sheet that offers a few lines of text, and a link after them. */
export function shareSheet({ label, text, url, ...parts }: SharedText): unknown {
  const body = html`<share-box
    label=${label}
    rows="4"
    .text=${`${text}\n${url}`}
    .url=${url}
  ></share-box>`;
  return sheet({ ...parts, body });
}
