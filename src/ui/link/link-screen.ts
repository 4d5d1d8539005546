import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import {
  type Board,
  type Pair,
  cellAt,
  distanceBetween,
  faceOf,
} from '../../games/link/board/board';
import { openPairs } from '../../games/link/board/links';
import type { LinkMove, LinkSetup, LinkState } from '../../games/link/play/state';
import type { Moved } from '../../store/session';
import { announce } from '../base/announcer';
import { cue } from '../base/feedback';
import { store } from '../base/store';
import type { Reading } from '../parts/timer-bar';
import { figure, frame, timerBar, toolButton } from '../play/frame';
import { GameScreen, gameStyles } from '../play/game-screen';
import './board-grid';
import type { BoardGrid } from './board-grid';
import { celebrateClear } from './celebrate';
import { Coach } from './coach';
import type { Blame } from './dead-end-sheet';
import { linkReading } from './link-reading';
import linkCss from './link-screen.css?inline';
import { LinkTools } from './link-tools';
import { PairPicker } from './pair-picker';

/** What a mode puts around its board. */
export interface Trim {
  readonly heading: string;
  /** Shown until the first pair. */
  readonly opening?: string;
  readonly reading?: Reading;
}

/** One board of Link, in any mode for one player. */
@customElement('link-screen')
export class LinkScreen extends GameScreen<LinkSetup, LinkState, LinkMove> {
  static override styles = gameStyles(linkCss);

  @property({ attribute: false }) trim!: () => Trim;
  @property({ attribute: false }) detail!: (isTurned: boolean) => unknown;

  @query('board-grid') private grid!: BoardGrid;
  @state() private isTurned = false;
  @state() private hasClosedDeadEnd = false;
  @state() private isUnshuffleable = false;
  @state() private blame: Blame | undefined;
  private wasStuck = false;

  private readonly tools = new LinkTools(this);
  private readonly coach = new Coach(this, this.tools.advice);
  private readonly picker = new PairPicker({
    board: () => this.session.state.board,
    play: (pair) => this.session.play({ type: 'pair', pair }),
    refuse: (places, reason) => {
      this.grid.shake(places);
      this.notify(reason);
    },
  });

  letGo(): void {
    this.picker.letGo();
    this.requestUpdate();
  }

  showDeadEnd(canShuffle: boolean): void {
    this.hasClosedDeadEnd = false;
    this.isUnshuffleable ||= !canShuffle;
  }

  protected override render(): TemplateResult {
    const { session, isStuck } = this;
    const { board, score } = session.state;
    const { heading, opening } = this.trim();
    const line = this.renderLine(this.usualLine(opening));
    const screen = frame({
      corner: this.renderPauseButton(),
      heading,
      detail: this.detail(this.isTurned),
      figure: figure(msg('Score'), score),
      bar: timerBar(session.ticked, () => this.trim().reading ?? linkReading(session.position)),
      board: html`
        <board-grid
          class="board"
          label=${msg('Board')}
          .board=${board}
          .pictures=${this.pictures}
          .chosen=${this.picker.chosen}
          .marked=${this.markedPair()}
          ?paused=${this.isPaused}
          @pick=${this.onPick}
          @turn=${(event: CustomEvent<boolean>) => (this.isTurned = event.detail)}
        ></board-grid>
      `,
      line: [this.coach.render(Boolean(line)), line],
      tools: this.tools.list().map(toolButton),
      hidesTools: isStuck || !this.isInPlay,
    });
    return html`${screen}${isStuck ? this.renderDeadEnd() : nothing}`;
  }

  protected override updated(): void {
    if (this.wasStuck && !this.isStuck && this.isInPlay) void this.focusBoard();
    this.wasStuck = this.isStuck;
  }

  protected override onMove({ move, before, after }: Moved<LinkState, LinkMove>): void {
    if (move.type !== 'help') this.notice = undefined;
    if (after.board !== before.board) {
      this.picker.letGo();
      this.hasClosedDeadEnd = this.isUnshuffleable = false;
    }
    switch (move.type) {
      case 'pair':
        celebrateClear(this.grid, this.pictures, after);
        if (before.terms.teaches && !before.hasPaired) this.finishLesson();
        return;
      case 'shuffle':
        cue('shuffle');
        return this.notify(
          before.isDeadEnd ? msg('No moves left. Shuffled for free.') : msg('Shuffled.'),
        );
      case 'hint':
        cue('tool');
        return this.describeHint(after.board, move.pair);
      case 'undo':
        cue('release');
        return announce(msg('Pair taken back.'));
      case 'rewind':
        cue('tool');
        return this.notify(
          this.blame
            ? msg('You can win from here, but not with the marked pair.')
            : msg('You can win from here.'),
        );
      case 'extra-time':
        cue('tool');
        return announce(msg('Time added.'));
      case 'help':
    }
  }

  /** The dead-end sheet is up. */
  private get isStuck(): boolean {
    const hasNoWayOn = this.session.state.isDeadEnd || this.isUnshuffleable;
    return this.isInPlay && hasNoWayOn && !this.hasClosedDeadEnd;
  }

  private renderDeadEnd(): TemplateResult {
    return html`
      <dead-end-sheet
        .session=${this.session}
        .board=${this.session.state.board}
        .tools=${this.tools}
        .pictures=${this.pictures}
        ?unshuffleable=${this.isUnshuffleable}
        @blame=${(event: CustomEvent<Blame | null>) => (this.blame = event.detail ?? undefined)}
        @dismiss=${() => (this.hasClosedDeadEnd = true)}
      ></dead-end-sheet>
    `;
  }

  private onPick({ detail: place }: CustomEvent<number>): void {
    if (!this.isInPlay) return;
    this.picker.pick(place);
    this.requestUpdate();
  }

  private markedPair(): BoardGrid['marked'] {
    const { board, hint, terms, hasPaired } = this.session.state;
    if (hint) return { pair: hint, mark: 'hinted' };
    if (this.blame?.board === board) return { pair: this.blame.pair, mark: 'blamed' };
    const pair = terms.teaches && !hasPaired ? closestPair(board) : undefined;
    return pair && { pair, mark: 'taught' };
  }

  private usualLine(opening: string | undefined): string | undefined {
    const { terms, hasPaired, isDeadEnd } = this.session.state;
    if (isDeadEnd) return msg('No moves left.');
    if (terms.teaches && !hasPaired) return msg('Tap the two pulsing tiles to link them.');
    return hasPaired ? undefined : opening;
  }

  private finishLesson(): void {
    store.changeSettings({ isNewcomer: false });
    this.notify(msg('Equal tiles link by a line with at most two turns.'));
  }

  private describeHint(board: Board, pair: Pair): void {
    const name = this.pictures.name(faceOf(cellAt(board, pair[0])));
    const [first, second] = pair.map((place) => this.grid.positionInWords(place));
    const isProved = this.tools.advice.known?.answer === 'winnable';
    if (!isProved) this.notice = msg('This hint is unproved: it may not lead to a win.');
    announce(`${msg(str`Try ${name}: ${first} and ${second}.`)} ${this.notice ?? ''}`);
  }
}

/** The easiest pair for a newcomer to see. */
function closestPair(board: Board): Pair | undefined {
  const length = (pair: Pair): number => distanceBetween(board, ...pair);
  return openPairs(board).sort((a, b) => length(a) - length(b))[0];
}
