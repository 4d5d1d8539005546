import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Match } from '../../core/match';
import { restartGivesUp } from '../../core/mode';
import type { Album } from '../album/album';
import { watchServices } from '../kit/services';
import { DateWatcher } from '../kit/device/date-watcher';
import { AppElement, stylesFrom } from '../kit/element';
import { giveFeedback } from '../kit/device/feedback';
import { KeyListener } from '../input/key-listener';
import { currentAddress, isSheetOpen } from '../kit/navigation';
import { holdBackBrowserGestures } from '../input/browser-gestures';
import { QuietGate } from '../input/quiet-gate';
import '../kit/parts/message-screen';
import './background-sheet';
import { Ending } from './ending';
import { GameOpener } from './game-opener';
import { giveUpSheet, restartSheet } from './game-sheets';
import './pause-sheet';
import playCss from './play-screen.css?inline';
import type { Controls, Overlay, Presentation, Result } from './presentation';
import './result-sheet';
import { afterReview } from './review-offer';

export { preparePainter } from '../board/painter-channel';

/**
 * Shows a mode's game, and gives every game the same pause, questions and result.
 *
 * @fires ready
 */
@customElement('play-screen')
export class PlayScreen extends AppElement {
  static override styles = stylesFrom(playCss);

  @property({ attribute: false }) presentation!: Presentation;
  @property({ attribute: false }) album!: Album;
  @property() variant = '';

  @state() private overlay: Overlay | undefined;
  private isPauseAskedFor = true;
  private readonly pauseGate = new QuietGate(this);
  private readonly ending = new Ending(this, () => this.onPlayedOut());
  private readonly services = watchServices(this);
  private readonly opener = new GameOpener(this, this.services);

  private readonly controls: Controls = {
    startAgain: (variant = '') => this.opener.open(variant, 'again'),
    startSameAgain: () => this.opener.open(this.variant, 'same-again'),
    startNextBoard: () => void this.opener.deal(() => this.match?.startNextBoard()),
    show: (overlay) => (this.overlay = overlay),
  };
  private readonly address = currentAddress();

  constructor() {
    super();
    new KeyListener(this, (event) => this.pauseOnEscape(event));
    holdBackBrowserGestures(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.opener.open(this.variant);
    if (this.presentation.arrival) new DateWatcher(this, this.services, () => this.onNewDay());
  }

  /** A reload does not come here, so a result outlasts it. Back from its review returns to it too. */
  override disconnectedCallback(): void {
    const slot = this.ending.showsResult ? this.opener.game?.slot : undefined;
    if (slot) afterReview(this.address, () => slot.leaveResult());
    super.disconnectedCallback();
  }

  protected override willUpdate(): void {
    const { match } = this;
    if (!match || !this.isConnected) return;
    if (match.isInPlay) this.isPauseAskedFor = false;
    this.ending.update(match.isPlaying, match.position.run.gaveUp);
    this.pauseGate.update(match.isPaused && match.isPlaying, this.isPauseAskedFor);
  }

  protected override render(): unknown {
    const { overlay, presentation } = this;
    const { game, pictures, retry } = this.opener;
    if (retry) {
      const message = msg('The board could not be dealt.');
      return html`<message-screen canRetry message=${message} @retry=${retry}></message-screen>`;
    }
    if (!game || !pictures)
      return html`<p class="on-table waiting" role="status">${msg('Dealing…')}</p>`;

    const close = (): void => (this.overlay = undefined);
    if (overlay?.coversScreen) return overlay.render(close, pictures);
    const { match } = game;
    const { showsResult } = this.ending;
    const result = showsResult ? presentation.sheets.result(game, this.controls) : undefined;
    return html`
      <div
        class="game ${result?.isDocked ? 'docked' : ''}"
        @pause=${this.pause}
        @restart=${this.askToRestart}
      >
        ${keyed(match, keyed(match.setup, presentation.screen(match, pictures, this.isCalm(match))))}
      </div>
      ${overlay ? overlay.render(close, pictures) : this.renderSheet(match, result)}
    `;
  }

  protected override updated(): void {
    const { match } = this;
    if (match || this.opener.retry)
      this.send('ready', match && this.presentation.table?.(match.setup));
  }

  private get match(): Match | undefined {
    return this.opener.game?.match;
  }

  private isCalm(match: Match): boolean {
    const { isGentle = false, isUnhurried } = this.presentation;
    return isGentle || (this.services.store.settings.isCalm && (isUnhurried?.(match) ?? false));
  }

  private renderSheet(match: Match, result: Result | undefined): unknown {
    const { presentation, controls } = this;
    if (result) {
      const won = match.position.status === 'won' && this.ending.isFresh;
      // The boards of one game share its id.
      const occasion = `${this.opener.game?.id ?? ''} ${match.elapsed}`;
      return html`<result-sheet
        .result=${result}
        .album=${this.album}
        occasion=${occasion}
        ?justWon=${won}
        ?calm=${this.isCalm(match)}
      ></result-sheet>`;
    }
    if (!this.pauseGate.isOpen) return nothing;
    const offer = this.opener.occasion && !this.variant && presentation.offer?.(match, controls);
    if (offer) return offer;
    return html`
      <pause-sheet
        .actions=${presentation.sheets.pauseActions?.(match, controls) ?? []}
        ?gentle=${presentation.isGentle}
        helpAddress="#/help/${presentation.mode.id}"
        @resume=${() => match.resume()}
        @restart=${this.askToRestart}
        @give-up=${() => this.ask(giveUpSheet, match, () => match.giveUp())}
        @background=${this.chooseBackground}
      ></pause-sheet>
    `;
  }

  private onPlayedOut(): void {
    this.overlay = undefined;
    giveFeedback(this.services.store, this.match?.position.status === 'won' ? 'win' : 'loss');
  }

  private pauseOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isSheetOpen() || !this.match?.isPlaying) return;
    // Or the same key press would close the sheet that it opens.
    event.preventDefault();
    this.pause();
  }

  private pause(): void {
    this.isPauseAskedFor = !this.presentation.isShared;
    this.match?.pause();
  }

  /** A board that is being played, or a result, stays as it is. */
  private onNewDay(): void {
    this.requestUpdate();
    if (!this.match?.isPaused || !this.match.isPlaying) return;
    // An open question was about a board that may now give way.
    this.overlay = undefined;
    this.opener.open(this.variant, 'new-day');
  }

  private askToRestart(): void {
    const { match } = this;
    if (!match?.isPlaying) return;
    const restart = (): void => void this.opener.deal(() => this.opener.game?.restart());
    const { position } = match;

    if (position.run.moves.length === 0 && !restartGivesUp(this.presentation.mode, position))
      return restart();
    this.pause();
    this.ask(restartSheet, match, restart);
  }

  private ask(question: typeof restartSheet, match: Match, proceed: () => void): void {
    const { sheets: own, mode } = this.presentation;
    this.overlay = { render: (close) => question({ own, mode, match, proceed }, close) };
  }

  private chooseBackground(): void {
    this.controls.show({
      render: (close) => html`<background-sheet @done=${close}></background-sheet>`,
    });
  }
}
