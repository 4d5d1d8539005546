import { msg, str } from '@lit/localize';
import foxUrl from 'emoji:fox';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ServicesConsumer } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { emoji } from '../kit/icon';
import cardsCss from '../kit/parts/cards.css?inline';
import '../kit/parts/page-frame';
import aboutCss from './about-screen.css?inline';

/** Put in by the build, from `package.json`. */
declare const APP_VERSION: string;

@customElement('about-screen')
export class AboutScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, aboutCss);

  @state() private licences = '';
  private readonly services = new ServicesConsumer(this);

  protected override render(): TemplateResult {
    return html`
      <page-frame columns heading=${msg('About')}>
        <section class="card centred">
          ${emoji(foxUrl)}
          <h2>${msg('Lianliankan')}</h2>
          <p class="soft">${msg(str`Version ${APP_VERSION}`)}</p>
          <p>
            ${msg('Link equal tiles. Every board can be won, and only a live room needs a network.')}
          </p>
          <p>${msg('No accounts, no ads, no tracking. Your data stays on this device.')}</p>
          <p class="soft">
            ${msg('The translations were written by an AI model. No native reader has checked them.')}
          </p>
        </section>
        <section class="card">
          <h2>${msg('Licences')}</h2>
          <ul>
            <li>${msg('This game: MIT licence.')}</li>
            <li>${msg('Pictures: Noto Emoji by Google, Apache License 2.0.')}</li>
            <li>
              ${msg('Mahjong characters: Noto Serif TC, © Adobe and Google, SIL Open Font License.')}
            </li>
            <li>${msg('Icons: Lucide, ISC licence.')}</li>
            <li>${msg('Picture names: Unicode CLDR.')}</li>
          </ul>
          <details @toggle=${this.loadLicences}>
            <summary class="button">${msg('Full licence texts')}</summary>
            <pre lang="en">${this.licences}</pre>
          </details>
        </section>
      </page-frame>
    `;
  }

  private async loadLicences(): Promise<void> {
    try {
      const response = await fetch('licences.txt');
      if (!response.ok) throw new Error(`The licences gave status ${response.status}`);
      this.licences = await response.text();
    } catch (error) {
      this.services.store.platform.logError(error);
      this.licences = msg('The texts could not be loaded.');
    }
  }
}
