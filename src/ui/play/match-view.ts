import { msg } from '@lit/localize';
import menuIcon from 'icon:menu';
import pauseIcon from 'icon:pause';
import { type ReactiveController, type TemplateResult, html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Match } from '../../core/match';
import type { AppElement } from '../kit/element';
import { announce } from '../kit/words/announcer';
import { type Services, watchServices } from '../kit/services';
import { icon } from '../kit/icon';
import { ScreenOn } from '../kit/device/screen-on';
import { Subscription } from '../kit/subscription';
import { KeyListener, isShortcut } from '../input/key-listener';
import { storageNews } from '../kit/words/storage-news';

type ViewedMatch = Pick<Match, 'changed' | 'isPaused' | 'isPlaying' | 'isInPlay'>;

/**
 * What the screens of all games share. It redraws its host with the match, and gives the focus to
 * the host's `.board` whenever play goes on. The play screen makes a new host for each board.
 */
export class MatchView implements ReactiveController {
  readonly services: Services;
  /** A game that opens paused has said nothing yet. */
  private hidFaces = true;
  private wasOpenToPlay = false;

  /** `isCovered` says that the host has a sheet of its own over the board. */
  constructor(
    private readonly host: AppElement & { readonly match: ViewedMatch },
    private readonly isCovered = (): boolean => false,
  ) {
    this.services = watchServices(host);
    new Subscription(host, () => host.match.changed);
    new KeyListener(host, (event) => this.takeArrowKey(event));
    new ScreenOn(host, () => this.isOpenToPlay);
    host.addController(this);
  }

  /** The game is paused and not over. */
  get hidesFaces(): boolean {
    return this.host.match.isPaused && this.host.match.isPlaying;
  }

  get isOpenToPlay(): boolean {
    return this.host.match.isInPlay && !this.isCovered();
  }

  hostConnected(): void {
    // What was last said belongs to the board before.
    announce('');
  }

  hostUpdate(): void {
    // What was last said may name a face that the pause hides.
    if (this.hidesFaces && !this.hidFaces) announce('');
    this.hidFaces = this.hidesFaces;
  }

  hostUpdated(): void {
    if (this.isOpenToPlay && !this.wasOpenToPlay) void this.focusBoard();
    this.wasOpenToPlay = this.isOpenToPlay;
  }

  /** The line under the board. A notice beats the usual text, and a failed save shows beside either. */
  renderLine(usual: string | undefined, notice?: unknown): unknown {
    const { store } = this.services;
    const text = notice ?? usual;
    if (store.isSaved) return notice ?? storageNews(store) ?? usual;
    const warning = text ? msg('Progress not saved.') : storageNews(store);
    return html`<span class="warning">${warning}</span> ${text}`;
  }

  /** It makes the host send `pause`. A live game cannot stop, so there it opens a menu. */
  renderPauseButton(slot?: string, isLive = false): TemplateResult {
    return html`
      <button
        slot=${ifDefined(slot)}
        class="button raised square"
        data-quick
        aria-label=${isLive ? msg('Room menu') : msg('Pause')}
        @click=${() => this.host.send('pause')}
      >
        ${icon(isLive ? menuIcon : pauseIcon)}
      </button>
    `;
  }

  /** A click beside the board takes the focus off it, which must not leave the arrows dead. */
  private takeArrowKey(event: KeyboardEvent): void {
    const isUnused = event.key.startsWith('Arrow') && !event.defaultPrevented && !isShortcut(event);
    if (isUnused && this.isOpenToPlay) void this.focusBoard();
  }

  private async focusBoard(): Promise<void> {
    // By then the frame has its slots, and the sheet that covered the board has gone.
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  }
}
