import { msg, str } from '@lit/localize';
import skipIcon from 'icon:skip-forward';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Match } from '../../core/match';
import { type Board, canPick, cellAt } from '../../games/link/board/board';
import { areTwins } from '../../games/link/board/links';
import '../../ui/board/link-board';
import type { BoardEffect } from '../../ui/board/link-effects';
import { giveFeedback } from '../../ui/kit/device/feedback';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { AppEvent } from '../../ui/kit/events';
import type { Pictures } from '../../ui/kit/look/pictures';
import { announce } from '../../ui/kit/words/announcer';
import { formatShortTime } from '../../ui/kit/words/format';
import '../../ui/play/game-frame';
import screenCss from '../../ui/play/game-screen.css?inline';
import { gridKeys } from '../../ui/play/key-notes';
import { MatchView } from '../../ui/play/match-view';
import { Orientation } from '../../ui/play/orientation';
import { countdownReading } from '../../ui/play/timer-bar';
import { pairsFound } from './rules';
import type { DrillMove, DrillSetup, DrillState } from './rules/drill';

@customElement('drill-screen')
export class DrillScreen extends AppElement {
  static override styles = stylesFrom(screenCss);

  @property({ attribute: false }) match!: Match<DrillSetup, DrillState, DrillMove>;
  @property({ attribute: false }) pictures!: Pictures;

  @state() private chosen: number | undefined;
  @state() private effects: readonly BoardEffect[] = [];
  /** The last board stays under the result. */
  private board: Board = { width: 1, height: 1, cells: [0] };
  private readonly view = new MatchView(this);
  private readonly orientation = new Orientation(this, () => this.board);

  protected override willUpdate(): void {
    const { board = this.board } = this.match.state;
    if (board !== this.board) this.chosen = undefined;
    this.board = board;
  }

  protected override render(): TemplateResult {
    const { match, orientation } = this;
    const { limitMs } = match.state.terms;
    const skip = {
      label: msg('Skip'),
      icon: skipIcon,
      isAvailable: true,
      use: () => this.play('skip'),
    };
    return html`
      <game-frame
        heading=${msg('Practice', { id: 'drill' })}
        .figure=${{ label: msg('Pairs'), value: pairsFound(match.state) }}
        .tools=${[skip]}
        .keys=${gridKeys()}
      >
        ${this.view.renderPauseButton('corner')}
        <timer-bar
          slot="bar"
          .ticks=${match.ticked}
          .read=${() => countdownReading(Math.max(0, limitMs - match.elapsed), limitMs)}
        ></timer-bar>
        <link-board
          class="board"
          label=${msg('Board')}
          .board=${this.board}
          .pictures=${this.pictures}
          .chosen=${this.chosen}
          .effects=${this.effects}
          ?turned=${orientation.isTurned}
          ?paused=${this.view.hidesFaces}
          @pick=${({ detail }: AppEvent<'pick'>) => this.pick(detail)}
          ${orientation.measured}
        ></link-board>
        <span slot="line">${this.view.renderLine(lineFor(match.state))}</span>
      </game-frame>
    `;
  }

  private pick(place: number): void {
    const { board, chosen } = this;
    const { store } = this.view.services;
    if (!this.match.isInPlay) return;
    const isTwin = chosen !== undefined && areTwins(board, [chosen, place]);
    if (isTwin && this.play([chosen, place])) return giveFeedback(store, 'match');
    if (isTwin) this.effects = [{ type: 'refused', board, places: [chosen, place] }];
    this.chosen = place !== chosen && canPick(cellAt(board, place)) ? place : undefined;
    giveFeedback(store, isTwin ? 'refuse' : this.chosen === undefined ? 'release' : 'pick');
  }

  private play(move: DrillMove): boolean {
    if (!this.match.isInPlay || !this.match.play(move)) return false;
    this.effects = [{ type: 'whole' }];
    announce(lineFor(this.match.state));
    return true;
  }
}

function lineFor({ answers, tasks }: DrillState): string {
  const last = answers.at(-1);
  if (!last?.isFound) return msg('Find any pair, and the next board comes.');
  const [now, thenMs] = [formatShortTime(last.ms), tasks[answers.length - 1]?.thenMs];
  return thenMs
    ? msg(str`Found in ${now}. It used to take ${formatShortTime(thenMs)}.`)
    : msg(str`Found in ${now}.`);
}
