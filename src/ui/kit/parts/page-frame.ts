import { msg } from '@lit/localize';
import backIcon from 'icon:arrow-left';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { watchServices } from '../services';
import { AppElement, stylesFrom } from '../element';
import { icon } from '../icon';
import { goBack } from '../navigation';
import { type Action, actionButton } from './action';
import cardsCss from './cards.css?inline';
import frameCss from './page-frame.css?inline';
import { reloadOffer } from '../parts/reload-button';
import { storageNews } from '../words/storage-news';

/**
 * A screen with a title, a way back and content that scrolls.
 *
 * @slot - The content. With `preview`, it is a picture that stays in view and then one section.
 * @slot total - A figure beside the title.
 * @slot footer - Stands in the place of a missing action.
 * @attr {boolean} preview
 * @attr {boolean} columns - Two on a wide screen. A child may be `across` both, or `tall`.
 * @csspart content
 * @csspart news - What the player should know about saving.
 */
@customElement('page-frame')
export class PageFrame extends AppElement {
  static override styles = stylesFrom(cardsCss, frameCss);

  @property() heading = '';
  /** Stays in view below the content. */
  @property({ attribute: false }) action: Action | undefined;

  private readonly services = watchServices(this);

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus();
  }

  protected override render(): TemplateResult {
    const { heading, action } = this;
    const news = storageNews(this.services.store);
    return html`
      <header>
        <button class="button raised back" aria-label=${msg('Back')} @click=${goBack}>
          ${icon(backIcon)}
        </button>
        <h1 tabindex="-1">${heading}</h1>
        <slot name="total"></slot>
      </header>
      <div class="content" part="content" tabindex="0" role="region" aria-label=${heading}>
        ${news ? html`<p class="card warning" part="news">${news}${reloadOffer(this.services.store)}</p>` : nothing}
        <slot></slot>
      </div>
      ${action ? html`<footer>${actionButton(action)}</footer>` : html`<slot name="footer"></slot>`}
    `;
  }
}
