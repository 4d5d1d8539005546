import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { missingCodeMessage } from '../device/missing-code';
import { AppElement, stylesFrom } from '../element';
import { ServicesConsumer } from '../services';
import codeCss from './qr-code.css?inline';

type Encoder = typeof import('./qr-squares').squaresOf;

/** A link as a QR code. The encoder comes when it is wanted, and its square is kept free till then. */
@customElement('qr-code')
export class QrCode extends AppElement {
  static override styles = stylesFrom(codeCss);

  @property() url = '';

  @state() private encoder: Encoder | 'missing' | undefined;
  private readonly services = new ServicesConsumer(this);

  protected override firstUpdated(): void {
    import('./qr-squares').then(
      ({ squaresOf }) => (this.encoder = squaresOf),
      (error: unknown) => {
        this.services.store.platform.logError(error);
        this.encoder = 'missing';
      },
    );
  }

  protected override render(): TemplateResult | undefined {
    const { encoder } = this;
    if (encoder === 'missing') return html`<p class="soft">${missingCodeMessage()}</p>`;
    if (!encoder) return undefined;
    const { size, path } = encoder(this.url);
    return html`
      <svg role="img" aria-label=${msg('QR code of the link')} viewBox="0 0 ${size} ${size}">
        <path d=${path} />
      </svg>
    `;
  }
}
