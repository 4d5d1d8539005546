import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { Match, Moved } from '../../core/match';
import type { MemoryMove, MemorySetup, MemoryState } from '../../games/memory/game';
import { announce } from '../../ui/kit/words/announcer';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { AppEvent } from '../../ui/kit/events';
import { giveFeedback } from '../../ui/kit/device/feedback';
import type { Pictures } from '../../ui/kit/look/pictures';
import { Subscription } from '../../ui/kit/subscription';
import '../../ui/play/game-frame';
import screenCss from '../../ui/play/game-screen.css?inline';
import '../../ui/play/heart-row';
import { gridKeys } from '../../ui/play/key-notes';
import { MatchView } from '../../ui/play/match-view';
import { type Reading, countdownReading, pairsReading } from '../../ui/play/timer-bar';
import './card-grid';
import type { CardGrid } from './card-grid';

@customElement('memory-screen')
export class MemoryScreen extends AppElement {
  static override styles = stylesFrom(screenCss);

  @property({ attribute: false }) match!: Match<MemorySetup, MemoryState, MemoryMove>;
  @property({ attribute: false }) pictures!: Pictures;
  /** It shows no clock. */
  @property({ type: Boolean }) calm = false;

  @query('card-grid') private grid!: CardGrid;
  private readonly view = new MatchView(this);
  private showedMiss = false;

  constructor() {
    super();
    new Subscription(this, () => this.match.moved, this.onMove);
  }

  protected override render(): TemplateResult {
    const { state, position, ticked } = this.match;
    const limit = state.setup.mistakeLimit;
    const hearts =
      limit &&
      html`<heart-row
        slot="detail"
        label=${describeMistakes(state)}
        left=${limit - state.mistakes}
        total=${limit}
      ></heart-row>`;
    return html`
      <game-frame
        heading=${msg('Memory')}
        .figure=${{ label: msg('Pairs'), value: state.matched.size / 2 }}
        .keys=${gridKeys()}
      >
        ${this.view.renderPauseButton('corner')} ${hearts ?? nothing}
        <timer-bar slot="bar" .ticks=${ticked} .read=${() => this.reading()}></timer-bar>
        <card-grid
          class="board"
          label=${msg('Cards')}
          .state=${state}
          .pictures=${this.pictures}
          ?paused=${this.view.hidesFaces}
          ?revealed=${position.status === 'lost'}
          @pick=${({ detail }: AppEvent<'pick'>) => this.pick(detail)}
        ></card-grid>
        <span slot="line">${this.view.renderLine(usualLine(state, this.match.isPlaying))}</span>
      </game-frame>
    `;
  }

  protected override updated(): void {
    const { turned } = this.match.state;
    // A miss has turned back, and what was said of it would give its card away.
    if (this.showedMiss && turned.length === 0) announce('');
    this.showedMiss = turned.length === 2;
  }

  private readonly onMove = ({ move, before, after }: Moved<MemoryState, MemoryMove>): void => {
    const { store } = this.view.services;
    const name = this.pictures.name(itemAt(after.setup.cards, move));
    if (after.matched.size > before.matched.size) {
      this.grid.cheer([...before.turned, move]);
      giveFeedback(store, this.match.isPlaying ? 'match' : 'lastPair', before.matched.size / 2);
      announce(msg(str`${name}. A match.`));
    } else if (after.turned.length === 1) {
      giveFeedback(store, 'pick');
      announce(name);
    } else {
      const isMistake = after.mistakes > before.mistakes;
      this.grid.doubt(after.turned);
      giveFeedback(store, isMistake ? 'refuse' : 'release');
      announce(`${msg(str`${name}. No match.`)} ${isMistake ? describeMistakes(after) : ''}`);
    }
  };

  private pick(place: number): void {
    if (this.match.isInPlay) this.match.play(place);
  }

  private reading(): Reading {
    const { run, state } = this.match.position;
    const { limitMs, cards } = run.setup;
    return limitMs === null
      ? pairsReading(state.matched.size / 2, cards.length / 2, this.calm ? undefined : run.elapsed)
      : countdownReading(Math.max(0, limitMs - run.elapsed), limitMs);
  }
}

function describeMistakes({ mistakes, setup: { mistakeLimit } }: MemoryState): string {
  return mistakeLimit === null
    ? msg(str`Mistakes ${mistakes}`)
    : msg(str`Mistakes ${mistakes} of ${mistakeLimit}`);
}

function usualLine(state: MemoryState, isPlaying: boolean): string | undefined {
  if (state.loss === 'time') return msg('Time ran out.');
  if (isPlaying && state.tries === 0) return msg('Turn two cards at a time and find the pairs.');
  return state.mistakes > 0 ? describeMistakes(state) : undefined;
}
