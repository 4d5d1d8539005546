import { msg } from '@lit/localize';
import recordsIcon from 'icon:chart-no-axes-column';
import helpIcon from 'icon:circle-help';
import albumIcon from 'icon:images';
import settingsIcon from 'icon:settings';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DateWatcher } from '../../kit/device/date-watcher';
import { AppElement, stylesFrom } from '../../kit/element';
import { icon } from '../../kit/icon';
import { ALBUM_ADDRESS } from '../../kit/navigation';
import { watchServices } from '../../kit/services';
import type { App } from '../mode-entry';
import { reloadOffer } from '../../kit/parts/reload-button';
import { storageNews } from '../../kit/words/storage-news';
import menuCss from './game-menu.css?inline';
import { renderHero } from './hero';
import heroCss from './hero.css?inline';
import { cardsOf } from './menu-cards';
import cardsCss from './menu-cards.css?inline';
import './offline-status';
import { renderShelves } from './shelves';
import shelvesCss from './shelves.css?inline';
import { unfinishedGames } from './unfinished-games';

@customElement('game-menu')
export class GameMenu extends AppElement {
  static override styles = stylesFrom(heroCss, menuCss, shelvesCss, cardsCss);

  @property({ attribute: false }) app!: App;

  private readonly services = watchServices(this);

  constructor() {
    super();
    new DateWatcher(this, this.services);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { modes } = this.app;
    const { store } = this.services;
    const unfinished = unfinishedGames(store.savedGames.bookmarks, modes);
    const news = storageNews(store);
    return html`
      <div class="menu">
        ${renderHero(this.app)}
        <div class="status">
          ${news ? html`<p class="warning">${news}</p>` : nothing}
          ${reloadOffer(store, { isAtRest: true })}
          <offline-status></offline-status>
        </div>
        <div class="games">${renderShelves(cardsOf(modes, store, unfinished))}</div>
        <nav>
          ${renderPageButton(ALBUM_ADDRESS, albumIcon, msg('Album'))}
          ${modes.map(({ page }) => page && renderPageButton(page.address, page.icon, page.name()))}
          ${renderPageButton('#/records', recordsIcon, msg('Records'))}
          ${renderPageButton('#/settings', settingsIcon, msg('Settings'))}
          ${renderPageButton('#/help', helpIcon, msg('Help'))}
        </nav>
      </div>
    `;
  }
}

function renderPageButton(address: string, markup: string, label: string): TemplateResult {
  return html`<a class="button stacked" href=${address}>${icon(markup)}${label}</a>`;
}
