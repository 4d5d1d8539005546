import { msg } from '@lit/localize';
import backIcon from 'icon:arrow-left';
import { type CSSResult, type TemplateResult, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { StorePart, stylesFrom } from '../base/element';
import { icon } from '../base/icon';
import { goBack } from '../base/navigation';
import { picturesLoaded } from '../base/pictures';
import { Watch } from '../base/watch';
import fieldsCss from '../styles/fields.css?inline';
import pageCss from '../styles/page.css?inline';
import sheetCss from '../styles/sheet.css?inline';
import { type Question, confirmSheet } from './confirm';
import { storageNews } from './storage-news';

export function pageStyles(...sheets: string[]): CSSResult[] {
  return stylesFrom(pageCss, fieldsCss, sheetCss, ...sheets);
}

/** A screen with a title, a way back and content that scrolls. */
export abstract class Page extends StorePart {
  static override styles = pageStyles();

  @state() protected question: Question | undefined;

  constructor() {
    super();
    new Watch(this, () => picturesLoaded);
  }

  protected abstract heading(): string;
  protected abstract content(): unknown;
  /** Stays in view below the content. */
  protected footer?(): unknown;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus();
  }

  protected override render(): TemplateResult {
    const news = storageNews();
    const footer = this.footer?.();
    return html`
      <header>
        <button class="button raised back" aria-label=${msg('Back')} @click=${goBack}>
          ${icon(backIcon)}
        </button>
        <h1 tabindex="-1">${this.heading()}</h1>
      </header>
      <div class="content" tabindex="0" role="region" aria-label=${this.heading()}>
        ${news ? html`<p class="card warning">${news}</p>` : nothing} ${this.content()}
      </div>
      ${footer ? html`<footer>${footer}</footer>` : nothing}
      ${this.question && confirmSheet(this.question, () => (this.question = undefined))}
    `;
  }
}
