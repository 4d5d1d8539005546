import { msg } from '@lit/localize';
import pauseIcon from 'icon:pause';
import { type CSSResult, type TemplateResult, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Moved, Session } from '../../store/session';
import { announce } from '../base/announcer';
import { StorePart, stylesFrom } from '../base/element';
import { icon } from '../base/icon';
import type { Pictures } from '../base/pictures';
import { store } from '../base/store';
import { Watch } from '../base/watch';
import { storageNews } from '../parts/storage-news';
import frameCss from './frame.css?inline';

export function gameStyles(...sheets: string[]): CSSResult[] {
  return stylesFrom(frameCss, ...sheets);
}

/** The screen of one board. The play screen makes a new one for each board. */
export abstract class GameScreen<
  Setup = unknown,
  State = unknown,
  Move = unknown,
> extends StorePart {
  @property({ attribute: false }) session!: Session<Setup, State, Move>;
  @property({ attribute: false }) pictures!: Pictures;

  /** Stays until a move makes it stale, so that no timer need run. */
  @state() protected notice: string | undefined;
  /** A game that opens paused has said nothing yet. */
  private wasPaused = true;

  constructor() {
    super();
    new Watch(this, () => this.session.changed);
    new Watch(
      this,
      () => this.session.moved,
      (moved) => this.onMove?.(moved),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // What was last said belongs to the board before.
    announce('');
  }

  protected override willUpdate(): void {
    // What was last said may name a face that the pause hides.
    if (this.isPaused && !this.wasPaused) announce('');
    this.wasPaused = this.isPaused;
  }

  /** Gives a move its sound, its animation and its announcement. */
  protected onMove?(moved: Moved<State, Move>): void;

  async focusBoard(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  }

  /** Shows and speaks a line of text. */
  notify(text: string): void {
    this.notice = text;
    announce(text);
  }

  /** The faces are hidden, because the game is paused and not over. */
  protected get isPaused(): boolean {
    return this.session.isPaused && this.session.isPlaying;
  }

  protected get isInPlay(): boolean {
    return !this.session.isPaused && this.session.isPlaying;
  }

  /** The line under the board. A failed save shows there beside anything else. */
  protected renderLine(usual?: unknown): unknown {
    const text = this.notice ?? usual;
    if (store.isSaved) return this.notice ?? storageNews() ?? usual;
    return html`<span class="warning">${text ? msg('Progress not saved.') : storageNews()}</span>
      ${text}`;
  }

  protected renderPauseButton(): TemplateResult {
    return html`
      <button
        class="button raised square"
        data-quick="within"
        aria-label=${msg('Pause')}
        @click=${() => this.session.pause()}
      >
        ${icon(pauseIcon)}
      </button>
    `;
  }
}
