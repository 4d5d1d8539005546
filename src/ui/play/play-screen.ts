import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Match } from '../../core/match';
import { watchServices } from '../base/context';
import { AppElement, stylesFrom } from '../base/element';
import { giveFeedback } from '../base/feedback';
import { KeyListener } from '../base/key-listener';
import { missingCodeMessage, reloadForMissingCode } from '../base/missing-code';
import { isSheetOpen } from '../base/navigation';
import { doneAction } from '../kit/action';
import { type Question, confirmSheet } from '../kit/confirm';
import '../kit/message-screen';
import { sheet } from '../kit/sheet';
import { GameOpener } from './game-opener';
import './pause-sheet';
import playCss from './play-screen.css?inline';
import type { Controls, Overlay, Presentation, Result } from './presentation';
import './result-sheet';

/** The last move gets this long to play out before the result covers it. */
const RESULT_DELAY_MS = 600;

/**
 * Shows a mode's game, and gives every game the same pause, questions and result.
 *
 * @fires ready - It has something to show; the detail is the game's own background, if any.
 */
@customElement('play-screen')
export class PlayScreen extends AppElement {
  static override styles = stylesFrom(playCss);

  @property({ attribute: false }) presentation!: Presentation;
  @property() variant = '';

  @state() private overlay: Overlay | undefined;
  @state() private ending: 'none' | 'playing-out' | 'shown' = 'none';
  private readonly services = watchServices(this);
  private readonly opener = new GameOpener(this, this.services);

  private readonly controls: Controls = {
    startAgain: (variant = '') => this.opener.open(variant),
    startNextBoard: () => void this.opener.deal(() => this.match?.startNextBoard()),
    show: (overlay) => void this.showOverlay(overlay),
  };

  constructor() {
    super();
    new KeyListener(this, (event) => this.pauseOnEscape(event));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.opener.open(this.variant);
  }

  protected override willUpdate(): void {
    const { match } = this;
    if (!match || !this.isConnected) return;
    if (match.isPlaying) {
      this.ending = 'none';
    } else if (this.ending === 'none') {
      this.ending = 'playing-out';
      setTimeout(() => this.showResult(match), match.position.run.gaveUp ? 0 : RESULT_DELAY_MS);
    }
  }

  protected override render(): unknown {
    const { overlay, presentation } = this;
    const { game, pictures, retry } = this.opener;
    if (retry) {
      const message = msg('The board could not be dealt.');
      return html`<message-screen canRetry message=${message} @retry=${retry}></message-screen>`;
    }
    if (!game || !pictures)
      return html`<p class="soft waiting" role="status">${msg('Dealing…')}</p>`;

    const close = (): void => (this.overlay = undefined);
    if (overlay?.coversScreen) return overlay.render(close, pictures);
    const { match } = game;
    const result = this.ending === 'shown' ? presentation.result(game, this.controls) : undefined;
    return html`
      <div class="game ${result?.isDocked ? 'docked' : ''}" @restart=${this.askToRestart}>
        ${keyed(match, keyed(match.setup, presentation.screen(match, pictures)))}
      </div>
      ${overlay ? overlay.render(close, pictures) : this.renderSheet(match, result)}
    `;
  }

  protected override updated(): void {
    const { match } = this;
    if (match || this.opener.retry)
      this.send('ready', match && this.presentation.background?.(match.setup));
  }

  private get match(): Match | undefined {
    return this.opener.game?.match;
  }

  private renderSheet(match: Match, result: Result | undefined): unknown {
    const { presentation, controls } = this;
    if (result) {
      const won = match.position.status === 'won';
      return html`<result-sheet .result=${result} ?won=${won}></result-sheet>`;
    }
    if (!match.isPaused || !match.isPlaying) return nothing;
    return html`
      <pause-sheet
        .actions=${presentation.pauseActions?.(match, controls) ?? []}
        helpAddress="#/help/${presentation.mode.id}"
        @resume=${() => match.resume()}
        @restart=${this.askToRestart}
        @give-up=${this.askToGiveUp}
        @background=${this.chooseBackground}
      ></pause-sheet>
    `;
  }

  private async showOverlay(overlay: Overlay): Promise<void> {
    try {
      await overlay.code;
      this.overlay = overlay;
    } catch (error) {
      await reloadForMissingCode(this.services.store, error);
      this.overlay = { render: missingCodeSheet };
    }
  }

  private showResult(match: Match): void {
    if (!this.isConnected || match !== this.match || match.isPlaying) return;
    this.ending = 'shown';
    this.overlay = undefined;
    giveFeedback(this.services.store, match.position.status === 'won' ? 'win' : 'loss');
  }

  private pauseOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isSheetOpen() || !this.match?.isPlaying) return;
    // Or the same key press would close the sheet that it opens.
    event.preventDefault();
    this.match.pause();
  }

  private askToRestart(): void {
    const { match } = this;
    if (!match?.isPlaying) return;
    const restart = (): void => void this.opener.deal(() => match.restart());
    if (match.position.run.moves.length === 0) return restart();
    match.pause();
    this.ask({
      title: msg('Restart?'),
      detail: this.presentation.restartWarning?.(match) ?? msg('Your progress here will be lost.'),
      yes: msg('Restart'),
      proceed: restart,
    });
  }

  private askToGiveUp(): void {
    this.ask({
      title: msg('Give up?'),
      detail: msg('This ends the game. It still counts in your records.'),
      yes: msg('Give up'),
      proceed: () => this.match?.giveUp(),
    });
  }

  private ask(question: Question): void {
    this.overlay = { render: (close) => confirmSheet(question, close) };
  }

  private chooseBackground(): void {
    this.controls.show({
      code: import('./background-sheet'),
      render: (close) => html`<background-sheet @done=${close}></background-sheet>`,
    });
  }
}

function missingCodeSheet(close: () => void): unknown {
  const buttons = [doneAction(close)];
  return sheet({
    title: msg('Not available'),
    lead: missingCodeMessage(),
    buttons,
    dismiss: close,
  });
}
