import { msg } from '@lit/localize';
import foxUrl from 'emoji:fox';
import pandaUrl from 'emoji:panda';
import helpIcon from 'icon:circle-help';
import infoIcon from 'icon:info';
import pauseIcon from 'icon:pause';
import playIcon from 'icon:play';
import settingsIcon from 'icon:settings';
import trophyIcon from 'icon:trophy';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { Bookmark } from '../../store/formats/bookmark';
import type { GameStore } from '../../store/game-store';
import { DateWatcher } from '../base/date-watcher';
import { AppElement, stylesFrom } from '../base/element';
import { emoji, icon } from '../base/icon';
import { goTo } from '../base/navigation';
import { watchServices } from '../base/context';
import { type MenuCard, type ModeEntry, modeName } from '../mode-entry';
import { reloadOffer, storageNews } from '../kit/storage-news';
import { gameAddress, playNow } from '../play/launch';
import { describeProgress } from '../play/progress-words';
import menuCss from './game-menu.css?inline';
import './offline-status';
import { unfinishedGames } from './unfinished-games';

@customElement('game-menu')
export class GameMenu extends AppElement {
  static override styles = stylesFrom(menuCss);

  private readonly services = watchServices(this);

  constructor() {
    super();
    new DateWatcher(this, this.services);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { store, modes } = this.services;
    const unfinished = unfinishedGames(store.savedGames.bookmarks, modes);
    const [latest, ...others] = unfinished;
    const cards = (group: MenuCard['group']): TemplateResult[] =>
      modes.flatMap((entry) =>
        entry.card?.group === group ? renderCard(entry, entry.card, store, unfinished) : [],
      );
    const news = storageNews(store);
    return html`
      <div class="menu">
        <header>
          <div class="logo" aria-hidden="true">${[foxUrl, pandaUrl, foxUrl].map(emoji)}</div>
          <h1 tabindex="-1">${msg('Lianliankan')}</h1>
          <p class="soft">${msg('连连看 · two tiles, two turns')}</p>
        </header>
        <div class="start">
          ${news ? html`<p class="warning">${news}</p>` : nothing}
          ${reloadOffer(store, { isAtRest: true })} ${renderStart(latest, modes)}
        </div>
        <div class="games">
          ${cards('link')}
          <h2 class="soft">${msg('More games')}</h2>
          ${cards('more')} ${others.map((game) => renderCardless(game, modes))}
        </div>
        <div class="extras">
          <offline-status></offline-status>
          ${modes.map(renderMenuLink)}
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

/** Continue, or a first game when nothing is unfinished. */
function renderStart(latest: Bookmark | undefined, modes: readonly ModeEntry[]): TemplateResult {
  const first = modes.find((entry) => entry.invitation) ?? itemAt(modes, 0);
  const address = gameAddress(latest?.mode ?? first.id, latest?.variant);
  return html`
    <button class="button primary filled" @click=${() => playNow(address, goTo)}>
      <span>
        ${latest ? msg('Continue') : msg('Start playing')}
        <small>${latest ? describe(latest, modes) : first.invitation?.()}</small>
      </span>
      ${icon(playIcon)}
    </button>
  `;
}

function describe(game: Bookmark, modes: readonly ModeEntry[]): string {
  // The line has room for one of the two.
  const brief = game.timeLeftMs ? { ...game, pairsLeft: undefined } : game;
  return [modeName(modes, game.mode), describeProgress(brief)].filter(Boolean).join(' · ');
}

/** An unfinished game of a mode that has no card to show it. */
function renderCardless(game: Bookmark, modes: readonly ModeEntry[]): unknown {
  const entry = modes.find(({ id }) => id === game.mode);
  if (!entry || entry.card) return nothing;
  return html`
    <a class="button raised game" href=${gameAddress(game.mode, game.variant)}>
      ${emoji(entry.emblem)}
      <span>${entry.name()} <small class="soft">${describeProgress(game)}</small></span>
      ${renderUnfinishedBadge()}
    </a>
  `;
}

function renderUnfinishedBadge(): TemplateResult {
  return html`<span class="unfinished filled" role="img" aria-label=${msg('unfinished')}
    >${icon(pauseIcon)}</span
  >`;
}

function renderCard(
  entry: ModeEntry,
  card: MenuCard,
  store: GameStore,
  bookmarks: readonly Bookmark[],
): TemplateResult {
  const saved = bookmarks.find(({ mode }) => mode === entry.id);
  const address = saved && !saved.isUntouched ? undefined : card.address?.(store);
  const isUnfinished = saved !== undefined && address === undefined;
  return html`
    <a class="button raised game" href=${address ?? gameAddress(entry.id)}>
      ${emoji(entry.emblem)}
      <span>${entry.name()} <small class="soft">${card.blurb(store)}</small></span>
      ${isUnfinished ? renderUnfinishedBadge() : nothing}
    </a>
  `;
}

function renderMenuLink({ menuLink: link }: ModeEntry): unknown {
  return link && html`<a class="soft" href=${link.address}>${icon(link.icon)}${link.label()}</a>`;
}

function renderLink(address: string, markup: string, label: string): TemplateResult {
  return html`<a class="button raised stacked" href=${address}>${icon(markup)}${label}</a>`;
}
