import { msg, str } from '@lit/localize';
import foxUrl from 'emoji:fox';
import pandaUrl from 'emoji:panda';
import helpIcon from 'icon:circle-help';
import pasteIcon from 'icon:clipboard-paste';
import infoIcon from 'icon:info';
import pauseIcon from 'icon:pause';
import playIcon from 'icon:play';
import settingsIcon from 'icon:settings';
import trophyIcon from 'icon:trophy';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Bookmark } from '../../store/saved-game';
import { StorePart, stylesFrom } from '../base/element';
import { formatTimeLeft } from '../base/format';
import { emoji, icon } from '../base/icon';
import { goTo } from '../base/navigation';
import { store } from '../base/store';
import { CATALOG, type CatalogEntry, modeName } from '../catalog';
import { storageNews } from '../parts/storage-news';
import { gameAddress, playNow } from '../play/launch';
import menuCss from './game-menu.css?inline';
import './offline-status';

@customElement('game-menu')
export class GameMenu extends StorePart {
  static override styles = stylesFrom(menuCss);

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const bookmarks = store.shelf.bookmarks.filter(({ mode }) =>
      CATALOG.some(({ id }) => id === mode),
    );
    const cards = (group: CatalogEntry['group']): TemplateResult[] =>
      CATALOG.filter((entry) => entry.group === group).map((entry) => renderCard(entry, bookmarks));
    const news = storageNews();
    return html`
      <div class="menu">
        <header>
          <div class="logo" aria-hidden="true">${[foxUrl, pandaUrl, foxUrl].map(emoji)}</div>
          <h1 tabindex="-1">${msg('Lianliankan')}</h1>
          <p class="soft">${msg('连连看 · two tiles, two turns')}</p>
        </header>
        <div class="start">
          ${news ? html`<p class="warning">${news}</p>` : nothing} ${renderWayIn(bookmarks[0])}
        </div>
        <div class="games">
          ${cards('link')}
          <h2 class="soft">${msg('More games')}</h2>
          ${cards('more')}
        </div>
        <div class="extras">
          <offline-status></offline-status>
          <a class="soft" href="#/paste">${icon(pasteIcon)}${msg('Paste a challenge')}</a>
        </div>
        <nav>
          ${renderLink('#/help', helpIcon, msg('Help'))}
          ${renderLink('#/records', trophyIcon, msg('Records'))}
          ${renderLink('#/settings', settingsIcon, msg('Settings'))}
          ${renderLink('#/about', infoIcon, msg('About'))}
        </nav>
      </div>
    `;
  }
}

/** Continue, or Classic when nothing is unfinished. */
function renderWayIn(latest: Bookmark | undefined): TemplateResult {
  const address = gameAddress(latest?.mode ?? 'classic', latest?.variant);
  return html`
    <button class="button primary filled" @click=${() => playNow(address, goTo)}>
      <span>
        ${latest ? msg('Continue') : msg('Start playing')}
        <small>${latest ? describe(latest) : msg('Classic · seven levels')}</small>
      </span>
      ${icon(playIcon)}
    </button>
  `;
}

function describe({ mode, level, timeLeftMs }: Bookmark): string {
  const parts = [
    modeName(mode),
    level && msg(str`level ${level}`),
    timeLeftMs && msg(str`${formatTimeLeft(timeLeftMs)} left`),
  ];
  return parts.filter(Boolean).join(' · ');
}

function renderCard(entry: CatalogEntry, bookmarks: readonly Bookmark[]): TemplateResult {
  const isUnfinished = bookmarks.some(({ mode }) => mode === entry.id);
  const door = isUnfinished ? undefined : entry.door?.(store.records);
  const badge = html`<span class="unfinished filled" role="img" aria-label=${msg('unfinished')}
    >${icon(pauseIcon)}</span
  >`;
  return html`
    <a class="button raised game" href=${door ?? gameAddress(entry.id)}>
      ${emoji(entry.emblem)}
      <span>${entry.name()} <small class="soft">${entry.blurb?.(store.records)}</small></span>
      ${isUnfinished ? badge : nothing}
    </a>
  `;
}

function renderLink(address: string, markup: string, label: string): TemplateResult {
  return html`<a class="button raised stacked" href=${address}>${icon(markup)}${label}</a>`;
}
