import { msg } from '@lit/localize';
import stopIcon from 'icon:square';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Advice } from '../../../games/link/play/advice';
import type { LinkPosition } from '../../../games/link/play/link-mode';
import { BEAT_MS, type Beat, beatsOf } from '../../../games/link/play/solver-replay';
import type { Verdict } from '../../../games/link/solve/solver';
import { ServicesConsumer } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import type { Pictures } from '../../kit/look/pictures';
import { giveFeedback } from '../../kit/device/feedback';
import { marking } from '../../board/link-board';
import type { BoardEffect } from '../../board/link-effects';
import '../game-frame';
import type { GameFrame } from '../game-frame';
import screenCss from '../game-screen.css?inline';
import { Orientation } from '../orientation';
import { Showing } from '../showing';
import { renderRule } from './rule-names';

/**
 * Shows the solver playing a copy of the paused board.
 *
 * @fires answered - It has told the player something about the board.
 * @fires done
 */
@customElement('watch-screen')
export class WatchScreen extends AppElement {
  static override styles = stylesFrom(screenCss);

  @property({ attribute: false }) position!: LinkPosition;
  @property({ attribute: false }) pictures!: Pictures;

  @state() private answer: Verdict['answer'] | 'thinking' | 'failed' = 'thinking';
  @state() private effects: readonly BoardEffect[] = [];
  private readonly services = new ServicesConsumer(this);
  private readonly orientation = new Orientation(this, () => this.position.state.board);
  private readonly showing = new Showing<Beat>(this, (beat) => this.onBeat(beat));
  private advice: Advice | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.showing.play(beatsOf(this.position, []), BEAT_MS);
    void this.solve();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.advice?.cancel();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector<GameFrame>('game-frame')?.focusTools();
  }

  protected override render(): TemplateResult {
    const { isTurned, measured } = this.orientation;
    const { rule } = this.position.state;
    const { board, pointedOut } = this.showing.beat;
    const lines = {
      thinking: msg('Thinking…'),
      winnable: this.showing.isOver
        ? msg('That is one way to win. Now it is your turn.')
        : msg('This is a copy. Your board is unchanged.'),
      lost:
        this.position.state.terms.atDeadEnd === 'free-shuffle'
          ? msg('Every way leads to a dead end, which shuffles for free. Play on.')
          : msg('This board is lost: it cannot be won.'),
      unknown: msg('No win was found in time. There may still be one.'),
      failed: msg('That did not work. Try again.'),
    };
    const stop = {
      label: msg('Stop watching'),
      icon: stopIcon,
      isAvailable: true,
      use: this.showing.stop,
    };
    return html`
      <game-frame heading=${msg('Watch it solve')} .tools=${[stop]}>
        <span slot="detail">${renderRule(rule, isTurned)}</span>
        <link-board
          viewOnly
          .board=${board}
          .rule=${rule}
          .pictures=${this.pictures}
          .marks=${marking(pointedOut, 'chosen')}
          .effects=${this.effects}
          ?turned=${isTurned}
          ${measured}
        ></link-board>
        <span slot="line" role="status">${lines[this.answer]}</span>
      </game-frame>
    `;
  }

  private async solve(): Promise<void> {
    const { thinker, store } = this.services;
    this.advice = new Advice(thinker, () => this.position.state);
    try {
      const verdict = await this.advice.verdict();
      if (!verdict) return;
      this.answer = verdict.answer;
      if (verdict.answer !== 'unknown') this.send('answered');
      if (verdict.answer === 'winnable')
        this.showing.play(beatsOf(this.position, verdict.line), BEAT_MS);
    } catch (error) {
      store.platform.logError(error);
      this.answer = 'failed';
    }
  }

  private onBeat({ board, linked }: Beat): void {
    if (!linked) return;
    this.effects = [{ type: 'linked', ...linked, after: board }];
    giveFeedback(this.services.store, 'match');
  }
}
