import { msg, str } from '@lit/localize';
import playIcon from 'icon:play';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { itemAt } from '../../../core/lists';
import type { Bookmark } from '../../../store/formats/bookmark';
import { isWithin } from '../../../store/totals';
import '../../album/album-notice';
import { type Landscape, groundOf } from '../../album/postcards/landscape';
import '../../album/postcards/landscape-picture';
import { icon } from '../../kit/icon';
import { gameAddress, playNow } from '../../kit/launch';
import { goTo } from '../../kit/navigation';
import { styled } from '../../kit/styled';
import { formatNumber } from '../../kit/words/format';
import { describeProgress } from '../../play/progress-words';
import { type App, type ModeEntry, modeName } from '../mode-entry';
import { unfinishedGames } from './unfinished-games';

/** The menu's first button. */
interface StartOffer {
  readonly label: string;
  readonly line: string;
  readonly address: string;
}

/** The landscape, with the title and the first button on it. */
export function renderHero(app: App): TemplateResult {
  const { label, line, address } = startOffer(app);
  const landscape = menuLandscape(app);
  return html`
    <div class="hero">
      ${landscape ? renderPostcard(landscape) : nothing}
      <header>
        <h1 tabindex="-1">${msg('Lianliankan')}</h1>
        ${renderStars(app.album.stars())}
      </header>
      <album-notice .album=${app.album}></album-notice>
      <button class="button primary filled" @click=${() => playNow(address, goTo)}>
        <span>${label} <small>${line}</small></span>
        ${icon(playIcon)}
      </button>
    </div>
  `;
}

export function menuLandscape({ album, store }: App): Landscape | undefined {
  return album.postcards[0]?.onMenu(store);
}

/** Continue, or a new game when nothing is unfinished. */
export function startOffer(app: App): StartOffer {
  const { modes, store } = app;
  const [latest] = unfinishedGames(store.savedGames.bookmarks, modes);
  if (latest) {
    const address = gameAddress(latest.mode, latest.variant);
    return { label: msg('Continue'), line: describe(latest, modes), address };
  }
  const mode = modeToStart(app);
  const { words = '', variant } = mode.invitation?.(store) ?? {};
  return { label: msg('Start playing'), line: words, address: gameAddress(mode.id, variant) };
}

function renderStars(count: number): unknown {
  if (count === 0) return nothing;
  return html`<b class="stars filled" role="img" aria-label=${msg(str`Stars ${count}`)}
    >${icon(starIcon)}${formatNumber(count)}</b
  >`;
}

function renderPostcard(landscape: Landscape): TemplateResult {
  return html`
    <div class="postcard" ${styled(`background: ${groundOf(landscape)}`)}>
      <landscape-picture .landscape=${landscape}></landscape-picture>
    </div>
  `;
}

function modeToStart({ modes, store }: App): ModeEntry {
  const inviting = modes.filter((entry) => entry.invitation);
  const played = store.records.recent.flatMap(({ category }) =>
    inviting.filter(({ id }) => isWithin(category, id)),
  );
  return played.at(-1) ?? inviting[0] ?? itemAt(modes, 0);
}

function describe(game: Bookmark, modes: readonly ModeEntry[]): string {
  // The line has room for one of the two.
  const brief = game.timeLeftMs ? { ...game, pairsLeft: undefined } : game;
  return [modeName(modes, game.mode), describeProgress(brief)].filter(Boolean).join(' · ');
}
