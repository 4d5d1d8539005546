import { msg } from '@lit/localize';
import againIcon from 'icon:rotate-ccw';
import stopIcon from 'icon:square';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { itemAt } from '../../../core/lists';
import { type HeldCharm, amountOf } from '../../../games/link/charms/hand';
import type { CharmBoard } from '../../../games/link/charms/model';
import { boardsAlong } from '../../../games/link/charms/moves';
import type { Play, RunState } from '../../../games/link/charms/state';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import type { Pictures } from '../../../ui/kit/look/pictures';
import '../../../ui/play/game-frame';
import type { GameFrame, Tool } from '../../../ui/play/game-frame';
import screenCss from '../../../ui/play/game-screen.css?inline';
import { Showing } from '../../../ui/play/showing';
import { charmSentence } from '../words/charm-words';
import { boardTitle } from '../words/run-words';
import { BoardView } from './board-view';
import { renderDetail, scoreFigure } from './run-frame';
import frameCss from './run-frame.css?inline';
import './score-panel';
import { type ShownLink, shownLink } from './shown-link';

/** Long enough for a link to be counted out. */
const BEAT_MS = 1050;

interface Beat {
  readonly board: CharmBoard;
  readonly next?: ShownLink;
  readonly made?: ShownLink;
}

function beatsOf({ start, deal }: Play): Beat[] {
  const boards = boardsAlong(start, deal.line) ?? [];
  const links = boards.slice(1).flatMap((board, index): Beat[] => {
    const [before, link] = [itemAt(boards, index), itemAt(board.made, index)];
    const shown = shownLink(link, before, link.pair[0]);
    return [
      { board: before, next: shown },
      { board, made: shown },
    ];
  });
  return [{ board: start }, ...links];
}

/**
 * Plays the dealer's line on the board that was lost.
 *
 * @fires done
 */
@customElement('line-screen')
export class LineScreen extends AppElement {
  static override styles = stylesFrom(screenCss, frameCss);

  @property({ attribute: false }) run!: RunState;
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) pictures!: Pictures;

  /** The charm that was last tapped. */
  @state() private inspected: HeldCharm | undefined;
  private readonly board = new BoardView(this);
  private readonly showing = new Showing<Beat>(this, ({ board, next, made }) => {
    if (this.showing.isOver) this.inspected = undefined;
    if (next) this.board.offer(next);
    if (made) this.board.showLink(made, board, this.play.deal.target);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.begin();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector<GameFrame>('game-frame')?.focusTools();
  }

  protected override render(): TemplateResult {
    const { run, showing, inspected } = this;
    const usual = showing.isOver
      ? msg('That is one way to reach the target.')
      : msg('The same board and charms, with no tools.');
    const { board } = showing.beat;
    const { target } = this.play.deal;
    const tools: Tool[] = [
      { label: msg('Stop watching'), icon: stopIcon, isAvailable: true, use: showing.stop },
      { label: msg('Watch again'), icon: againIcon, isAvailable: true, use: this.begin },
    ];
    return html`
      <game-frame
        heading=${boardTitle(run.number)}
        .figure=${scoreFigure(board, target)}
        .tools=${tools}
      >
        ${renderDetail(run)}
        <score-panel
          slot="bar"
          class="on-table"
          .board=${board}
          .target=${target}
          .hand=${run.hand}
          .shown=${this.board.shownOn(board)}
          @choose=${({ detail }: AppEvent<'choose'>) => (this.inspected = run.hand[detail])}
        ></score-panel>
        ${this.board.render(board, {})}
        <span slot="line" role="status">
          ${inspected ? charmSentence(inspected.id, amountOf(run.terms, inspected)) : usual}
        </span>
      </game-frame>
    `;
  }

  private readonly begin = (): void => this.showing.play(beatsOf(this.play), BEAT_MS);
}
