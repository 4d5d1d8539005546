import { msg } from '@lit/localize';
import stopIcon from 'icon:square';
import { type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Board, Pair } from '../../games/link/board/board';
import { removePair } from '../../games/link/board/movement';
import type { Verdict } from '../../games/link/solve/solver';
import { StorePart } from '../base/element';
import { cue } from '../base/feedback';
import { catchBack } from '../base/navigation';
import type { Pictures } from '../base/pictures';
import { store } from '../base/store';
import { Watch } from '../base/watch';
import { frame, toolButton } from '../play/frame';
import { gameStyles } from '../play/game-screen';
import './board-grid';
import type { BoardGrid } from './board-grid';
import type { LinkSession } from './link-tools';
import { renderRule } from './rule-names';

/** A pair is pointed out for one beat, and the board settles for another. */
const BEAT_MS = 420;

/**
 * Plays a copy of the paused board by itself.
 *
 * @fires done
 */
@customElement('watch-screen')
export class WatchScreen extends StorePart {
  static override styles = gameStyles();

  @property({ attribute: false }) session!: LinkSession;
  @property({ attribute: false }) pictures!: Pictures;

  @query('board-grid') private grid!: BoardGrid;
  @state() private board!: Board;
  @state() private answer: Verdict['answer'] | 'finished' | undefined;
  @state() private next: Pair | undefined;
  @state() private isTurned = false;
  private releaseBack: (() => void) | undefined;

  constructor() {
    super();
    new Watch(this, () => store.platform.presence.left, this.stop);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.board = this.session.state.board;
    this.releaseBack = catchBack(this.stop);
    window.addEventListener('keydown', this.stopOnEscape);
    void this.perform();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.releaseBack?.();
    window.removeEventListener('keydown', this.stopOnEscape);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  protected override render(): TemplateResult {
    const lines = {
      winnable: msg('This is a copy. Your board is unchanged.'),
      finished: msg('That is one way to win. Now it is your turn.'),
      lost: msg('This board is lost: it cannot be won.'),
      unknown: msg('No win was found in time. There may still be one.'),
    };
    const marked: BoardGrid['marked'] = this.next && { pair: this.next, mark: 'chosen' };
    return frame({
      heading: msg('Watch it solve'),
      detail: renderRule(this.session.state.rule, this.isTurned),
      board: html`
        <board-grid
          class="board"
          readOnly
          .board=${this.board}
          .pictures=${this.pictures}
          .marked=${marked}
          @turn=${(event: CustomEvent<boolean>) => (this.isTurned = event.detail)}
        ></board-grid>
      `,
      line: html`<span role="status">${this.answer ? lines[this.answer] : msg('Thinking…')}</span>`,
      tools: toolButton({
        label: msg('Stop watching'),
        icon: stopIcon,
        isAvailable: true,
        use: this.stop,
      }),
    });
  }

  private readonly stop = (): void => this.send('done');

  private readonly stopOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    this.stop();
  };

  private async perform(): Promise<void> {
    const { rule } = this.session.state;
    const verdict = await store.platform.adviser.ask('judge', this.board, rule);
    this.answer = verdict.answer;
    if (verdict.answer !== 'winnable') return;
    for (const pair of verdict.line) {
      if (!(await this.isWatchedAfterBeat())) return;
      this.next = pair;
      if (!(await this.isWatchedAfterBeat())) return;
      this.grid.showClear({ before: this.board, pair, flourish: 'match' });
      cue('match');
      this.board = removePair(this.board, pair, rule);
      this.next = undefined;
    }
    this.answer = 'finished';
  }

  private isWatchedAfterBeat(): Promise<boolean> {
    return new Promise((resolve) => setTimeout(() => resolve(this.isConnected), BEAT_MS));
  }
}
