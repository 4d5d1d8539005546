import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PictureSet } from '../../core/pictures';
import type { Position } from '../../core/run';
import type { Session } from '../../store/session';
import type { Slot } from '../../store/slot';
import { setSceneBackground } from '../base/appearance';
import { StorePart, stylesFrom } from '../base/element';
import { cue } from '../base/feedback';
import { missingCodeMessage, reloadForMissingCode } from '../base/missing-code';
import { currentAddress, isSheetOpen, leaveFor } from '../base/navigation';
import { loadPictures, picturesLoaded, picturesNow, preferredSet } from '../base/pictures';
import { store } from '../base/store';
import { Watch } from '../base/watch';
import { type Question, confirmSheet } from '../parts/confirm';
import { actionButton, sheet } from '../parts/sheet';
import sheetCss from '../styles/sheet.css?inline';
import type { GameScreen } from './game-screen';
import { takeWishToPlay } from './launch';
import './pause-sheet';
import playCss from './play-screen.css?inline';
import type { Controls, Interlude, Presentation } from './presentation';
import './result-sheet';

/** The last move gets this long to play out before the result covers it. */
const RESULT_DELAY_MS = 600;

/**
 * Opens a mode's game, and gives every game the same pause, questions and result.
 *
 * @fires standing - The game is on screen.
 */
@customElement('play-screen')
export class PlayScreen extends StorePart {
  static override styles = stylesFrom(sheetCss, playCss);

  @property({ attribute: false }) presentation!: Presentation;
  @property() variant = '';

  @state() private session: Session | undefined;
  @state() private interlude: Interlude | undefined;
  @state() private ending: 'none' | 'playing-out' | 'shown' = 'none';
  private stopWatching: (() => void) | undefined;
  private isOpening = false;
  private focusedScreen: GameScreen | null = null;

  private readonly controls: Controls = {
    startAgain: (variant = '') => void this.open(variant),
    show: (interlude) => void this.showInterlude(interlude),
  };

  constructor() {
    super();
    new Watch(this, () => picturesLoaded);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('keydown', this.pauseOnEscape);
    void this.open(this.variant);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('keydown', this.pauseOnEscape);
    this.stopWatching?.();
    store.closeSession();
    setSceneBackground(undefined);
  }

  protected override willUpdate(): void {
    const { session } = this;
    if (!session || !this.isConnected) return;
    setSceneBackground(this.presentation.background?.(session.setup));
    if (session.isPlaying) {
      this.ending = 'none';
    } else if (this.ending === 'none') {
      this.ending = 'playing-out';
      setTimeout(() => this.showResult(session), session.position.run.gaveUp ? 0 : RESULT_DELAY_MS);
    }
  }

  protected override render(): unknown {
    const { session, interlude } = this;
    const pictures = session && picturesNow(this.pictureSet(session.setup));
    if (!pictures) return html`<p class="soft waiting" role="status">${msg('Dealing…')}</p>`;

    const close = (): void => (this.interlude = undefined);
    if (interlude?.coversScreen) return interlude.render(close, pictures);
    const isDocked =
      this.ending === 'shown' && this.presentation.result(session, this.controls).isDocked;
    return html`
      <div class="game ${isDocked ? 'docked' : ''}" @restart=${this.askToRestart}>
        ${keyed(session, keyed(session.setup, this.presentation.screen(session, pictures)))}
      </div>
      ${interlude ? interlude.render(close, pictures) : this.renderSheet(session)}
    `;
  }

  protected override updated(): void {
    const isInPlay = this.session?.isPlaying && !this.session.isPaused;
    const screen = isInPlay ? this.renderRoot.querySelector<GameScreen>('.game > *') : null;
    if (screen !== this.focusedScreen) void screen?.focusBoard();
    this.focusedScreen = screen;
  }

  private renderSheet(session: Session): unknown {
    const { presentation, controls } = this;
    if (this.ending === 'shown') {
      const result = presentation.result(session, controls);
      const won = session.position.status === 'won';
      return html`<result-sheet .result=${result} ?won=${won}></result-sheet>`;
    }
    if (!session.isPaused || !session.isPlaying) return nothing;
    return html`
      <pause-sheet
        .actions=${presentation.pauseActions?.(session, controls) ?? []}
        helpAddress="#/help/${presentation.mode.id}"
        @resume=${() => session.resume()}
        @restart=${this.askToRestart}
        @give-up=${this.askToGiveUp}
        @background=${this.chooseBackground}
      ></pause-sheet>
    `;
  }

  /** Takes up the saved game, paused, or else starts a new one. */
  private async open(variant: string): Promise<void> {
    if (this.isOpening) return;
    this.isOpening = true;
    const { mode, setupAddress } = this.presentation;
    const wishesToPlay = takeWishToPlay(currentAddress()) || this.session !== undefined;
    const slot = await store.shelf.open(mode, variant);
    const saved = this.savedGame(slot, variant);
    if (!saved && setupAddress && !this.session && this.isConnected) {
      leaveFor(setupAddress);
      return;
    }

    const setup = saved?.run.setup ?? (await store.createSetup(mode, variant));
    await loadPictures(this.pictureSet(setup));
    this.isOpening = false;
    if (!this.isConnected) return;

    // Asked again, because slow storage may have answered in the meantime.
    const isNew = !this.savedGame(slot, variant);
    if (isNew) store.startGame(slot, setup);
    this.stopWatching?.();
    this.session = store.openSession(slot);
    this.stopWatching = this.session.changed.listen(() => this.requestUpdate());
    if (isNew || wishesToPlay) this.session.resume();
    this.send('standing');
  }

  private savedGame(slot: Slot, variant: string): Position<unknown, unknown, unknown> | undefined {
    const position = store.holds(slot, variant) ? slot.game?.position : undefined;
    return position && !this.presentation.isStale?.(position) ? position : undefined;
  }

  private pictureSet(setup: unknown): PictureSet {
    const set = this.presentation.pictures?.(setup);
    return set ? preferredSet(set) : 'letters';
  }

  private async showInterlude(interlude: Interlude): Promise<void> {
    try {
      await interlude.code;
      this.interlude = interlude;
    } catch {
      await reloadForMissingCode();
      this.interlude = { render: missingCodeSheet };
    }
  }

  private showResult(session: Session): void {
    if (!this.isConnected || session !== this.session || session.isPlaying) return;
    this.ending = 'shown';
    this.interlude = undefined;
    cue(session.position.status === 'won' ? 'win' : 'loss');
  }

  private readonly pauseOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isSheetOpen() || !this.session?.isPlaying) return;
    // Or the same key press would close the sheet that it opens.
    event.preventDefault();
    this.session.pause();
  };

  private askToRestart(): void {
    const { session } = this;
    if (!session?.isPlaying) return;
    if (session.position.run.moves.length === 0) return session.restart();
    session.pause();
    this.ask({
      title: msg('Restart?'),
      detail:
        this.presentation.restartWarning?.(session) ?? msg('Your progress here will be lost.'),
      yes: msg('Restart'),
      proceed: () => session.restart(),
    });
  }

  private askToGiveUp(): void {
    this.ask({
      title: msg('Give up?'),
      detail: msg('This ends the game. It still counts in your records.'),
      yes: msg('Give up'),
      proceed: () => this.session?.giveUp(),
    });
  }

  private ask(question: Question): void {
    this.interlude = { render: (close) => confirmSheet(question, close) };
  }

  private chooseBackground(): void {
    this.controls.show({
      code: import('./background-sheet'),
      render: (close) => html`<background-sheet @done=${close}></background-sheet>`,
    });
  }
}

function missingCodeSheet(close: () => void): unknown {
  const body = actionButton({ label: msg('Done'), run: close }, 'primary');
  return sheet({ title: msg('Not available'), lead: missingCodeMessage(), dismiss: close, body });
}
