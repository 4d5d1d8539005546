import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../element';
import offerCss from './send-sheet.css?inline';
import './qr-code';
import './share-box';
import { sheet } from './sheet';

/** A longer link needs squares too small to scan from a phone's screen. */
const LONGEST_QR_URL = 1500;
/** A longer one gets the phone's whole width, even if the sheet must then scroll. */
const LONGEST_SMALL_QR_URL = 700;

/**
 * A link as a QR code, and as a text to copy or share.
 *
 * @slot - Stands above the text.
 */
@customElement('link-offer')
export class LinkOffer extends AppElement {
  static override styles = stylesFrom(offerCss);

  @property() url = '';
  /** Goes before the link in the system's share sheet. */
  @property() greeting = '';

  protected override render(): TemplateResult {
    const { url } = this;
    return html`
      ${url.length <= LONGEST_QR_URL ? html`<qr-code class=${url.length > LONGEST_SMALL_QR_URL ? 'dense' : ''} url=${url}></qr-code>` : html`<p class="soft">${msg('This link is too long for a QR code.')}</p>`}
      <div class="fields">
        <slot></slot>
        <share-box
          label=${msg('Link')}
          greeting=${this.greeting}
          .text=${url}
          .url=${url}
        ></share-box>
      </div>
    `;
  }
}

interface SentLink {
  readonly title: string;
  readonly lead: string;
  readonly greeting: string;
  /** Without it, the lead says why there is none. */
  readonly url: string | undefined;
  readonly fields?: unknown;
}

export function sendSheet(
  { title, lead, greeting, url, fields }: SentLink,
  close: () => void,
): unknown {
  const body = url && html`<link-offer url=${url} greeting=${greeting}>${fields}</link-offer>`;
  return sheet({ title, lead, body, dismiss: close });
}
