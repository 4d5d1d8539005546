import { msg, str } from '@lit/localize';
import recordsIcon from 'icon:chart-no-axes-column';
import openIcon from 'icon:chevron-down';
import helpIcon from 'icon:circle-help';
import albumIcon from 'icon:images';
import infoIcon from 'icon:info';
import settingsIcon from 'icon:settings';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DateWatcher } from '../../kit/device/date-watcher';
import { AppElement, stylesFrom } from '../../kit/element';
import { emoji, icon } from '../../kit/icon';
import { language } from '../../kit/words/locale';
import { ALBUM_ADDRESS } from '../../kit/navigation';
import { watchServices } from '../../kit/services';
import { guardTouches } from '../../input/stray-taps';
import { type App, type MenuCard, type ModeEntry } from '../mode-entry';
import { reloadOffer } from '../../kit/parts/reload-button';
import { storageNews } from '../../kit/words/storage-news';
import menuCss from './game-menu.css?inline';
import { renderHero } from './hero';
import heroCss from './hero.css?inline';
import { type ShownCard, cardsOf, renderCard, renderUnfinishedBadge } from './menu-cards';
import cardsCss from './menu-cards.css?inline';
import './offline-status';
import { unfinishedGames } from './unfinished-games';

/** It stays as it was left, for the way back from a game. A large screen has room for all. */
let isMoreOpen = matchMedia(
  '(min-aspect-ratio: 1) and (min-height: 700px), (min-height: 1150px)',
).matches;

@customElement('game-menu')
export class GameMenu extends AppElement {
  static override styles = stylesFrom(heroCss, menuCss, cardsCss);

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
    const cards = cardsOf(modes, store, unfinished);
    const inGroup = (name: MenuCard['group']): ShownCard[] =>
      cards.filter(({ group }) => group === name);
    const news = storageNews(store);
    return html`
      <div class="menu">
        <header>
          <h1 tabindex="-1">${msg('Lianliankan')}</h1>
          ${language().startsWith('zh') ? nothing : html`<span class="seal" lang="zh-Hans" aria-hidden="true">连连看</span>`}
          ${renderStars(this.app.album.stars())}
        </header>
        <div class="start">
          ${news ? html`<p class="warning">${news}</p>` : nothing}
          ${reloadOffer(store, { isAtRest: true })} ${renderHero(this.app)}
        </div>
        <div class="games">
          ${[...inGroup('row'), ...inGroup('large')].map(renderCard)}
          ${renderMore(inGroup('more'), modes)}
        </div>
        <offline-status></offline-status>
        <nav>
          ${renderPageButton(ALBUM_ADDRESS, albumIcon, msg('Album'))}
          ${renderPageButton('#/records', recordsIcon, msg('Records'))}
          ${renderPageButton('#/settings', settingsIcon, msg('Settings'))}
          ${renderPageButton('#/help', helpIcon, msg('Help'))}
          ${renderPageButton('#/about', infoIcon, msg('About'))}
        </nav>
      </div>
    `;
  }
}

function renderStars(count: number): unknown {
  if (count === 0) return nothing;
  return html`<b class="trophy filled" role="img" aria-label=${msg(str`Stars ${count}`)}
    >${icon(starIcon)}${count}</b
  >`;
}

function renderMore(cards: readonly ShownCard[], modes: readonly ModeEntry[]): TemplateResult {
  return html`
    <details ?open=${isMoreOpen}>
      <summary class="button raised game" @click=${toggleMore}>
        <span class="words">${msg('More games')}</span>
        ${cards.map(({ entry }) => emoji(entry.emblem))} ${icon(openIcon)}
        ${cards.some(({ isUnfinished }) => isUnfinished) ? renderUnfinishedBadge() : nothing}
      </summary>
      <div class="games">${cards.map(renderCard)} ${modes.map(renderMenuButton)}</div>
    </details>
  `;
}

/** The browser's `toggle` event comes later, when a thumb may have aimed at a card that then moves. */
function toggleMore(click: Event): void {
  click.preventDefault();
  const details = (click.currentTarget as HTMLElement).parentElement as HTMLDetailsElement;
  isMoreOpen = details.toggleAttribute('open');
  if (isMoreOpen) details.scrollIntoView({ block: 'nearest' });
  // Another card may now lie under the thumb.
  guardTouches();
}

function renderMenuButton({ menuButton: button }: ModeEntry): unknown {
  if (!button) return nothing;
  return html`
    <a class="button raised game more extra" href=${button.address}>
      <span class="patch">${icon(button.icon)}</span><span class="words">${button.label()}</span>
    </a>
  `;
}

function renderPageButton(address: string, markup: string, label: string): TemplateResult {
  return html`<a class="button stacked" href=${address}>${icon(markup)}${label}</a>`;
}
