import { msg, str } from '@lit/localize';
import handIcon from 'icon:pointer';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { type Board, cellAt, isTile } from '../../../games/link/board/board';
import { GridView } from '../../../ui/board/grid-view';
import { giveFeedback } from '../../../ui/kit/device/feedback';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import { icon } from '../../../ui/kit/icon';
import type { Pictures } from '../../../ui/kit/look/pictures';
import { Subscription } from '../../../ui/kit/subscription';
import { announce } from '../../../ui/kit/words/announcer';
import { formatSeconds, formatTimeTaken } from '../../../ui/kit/words/format';
import { language } from '../../../ui/kit/words/locale';
import figureCss from '../../../ui/play/figure.css?inline';
import '../../../ui/play/game-frame';
import screenCss from '../../../ui/play/game-screen.css?inline';
import { LinkPlay } from '../../../ui/play/link/link-play';
import { keysOfTheBoard } from '../../../ui/play/link/link-tools';
import { MatchView } from '../../../ui/play/match-view';
import '../../../ui/play/race/react-button';
import { REACTION_LOOKS, type Reactions } from '../../../ui/play/race/reactions';
import { ShownReactions } from '../../../ui/play/race/shown-reactions';
import '../../../ui/play/resume-countdown';
import type { SeatGesture } from '../gestures';
import { seatOf } from '../rules/room';
import { seatLook } from '../seat-looks';
import type { RoomVisit } from '../visit';
import type { LiveTeam } from './live-match';
import liveCss from './live-screen.css?inline';
import { hasTileBack, pointingInWords, takenByOthers } from './team-news';
import { TeamPins } from './team-pins';
import pinsCss from './team-pins.css?inline';
import './team-shares';

/**
 * The one board that a team clears together.
 *
 * @fires pause
 * @fires react
 */
@customElement('team-screen')
export class TeamScreen extends AppElement {
  static override styles = stylesFrom(screenCss, figureCss, liveCss, pinsCss);

  @property({ attribute: false }) match!: LiveTeam;
  @property({ attribute: false }) visit!: RoomVisit;
  @property({ attribute: false }) seat = 0;
  @property({ attribute: false }) pictures!: Pictures;
  @property({ attribute: false }) reactions!: Reactions;
  /** In the line, it beats all else. */
  @property({ attribute: false }) notice: string | undefined;

  @state() private news: string | undefined;
  @state() private isPointing = false;
  @state() private seconds = 0;
  private shownBoard: Board | undefined;
  private toldChoice: number | undefined;

  private readonly play = new LinkPlay(this, {
    side: () => this.match,
    notify: (words) => (this.news = words),
  });
  private readonly view = new MatchView(this, () => this.match.countdown > 0);
  private readonly pins = new TeamPins(this);
  private readonly shownReactions = new ShownReactions(this, () => this.reactions);

  constructor() {
    super();
    new Subscription(this, () => this.match.ticked, this.readClock);
    new Subscription(this, () => this.visit.gestures, this.speakOf);
  }

  override disconnectedCallback(): void {
    this.visit.gesture({ type: 'choose', place: undefined });
    super.disconnectedCallback();
  }

  protected override willUpdate(): void {
    const { shownBoard, seat } = this;
    const { round } = this.match;
    const { board, tilesLeft } = this.match.state;
    this.readClock();
    this.shownBoard = board;
    if (!shownBoard || shownBoard === board) return;
    // After a tunnel, many arrive at once.
    for (const { move, before } of takenByOthers(shownBoard, round, seat).slice(-3)) {
      this.play.show({
        type: 'linked',
        pair: move.pair,
        before,
        after: board,
        isLast: tilesLeft === 0,
      });
    }
    if (hasTileBack(shownBoard, board)) {
      this.news = msg('Somebody took one of those tiles first.');
      announce(this.news);
    }
  }

  protected override updated(): void {
    const { chosen: place } = this.play.controller;
    if (place !== this.toldChoice) this.visit.gesture({ type: 'choose', place });
    this.toldChoice = place;
  }

  protected override render(): TemplateResult {
    const { match, view, play } = this;
    const { round, countdown } = match;
    const overTiles = countdown > 0 ? nothing : this.pins.render(match.state.board, this.grid);
    return html`
      <game-frame
        heading=${msg('Room')}
        .keys=${guard([language()], keysOfTheBoard)}
        ?hidesTools=${!view.isOpenToPlay}
      >
        ${view.renderPauseButton('corner', true)}
        <span slot="detail">${msg(str`Team · board ${round.count}`)}</span>
        ${view.services.store.settings.isCalm ? nothing : this.renderTime()}
        <team-shares
          slot="bar"
          .round=${round}
          .seats=${this.visit.room.seats}
          .own=${this.seat}
          .over=${(seat: number) => this.shownReactions.render(seat)}
        ></team-shares>
        <div class="shared-board">
          ${play.renderBoard({ label: msg('Board'), isPaused: countdown > 0, overTiles, pick: this.pick })}
          <resume-countdown .seconds=${countdown}></resume-countdown>
        </div>
        <span slot="line"
          >${view.renderLine(this.usualLine(), this.notice ?? (this.isPointing ? msg('Tap the tile that you want to show.') : this.news))}</span
        >
        <div slot="tools" class="tools">
          <button
            class="button raised stacked"
            data-quick
            aria-pressed=${this.isPointing ? 'true' : 'false'}
            @click=${this.onPoint}
          >
            ${icon(handIcon)}${msg('Point')}
          </button>
          <react-button
            labelled
            @react=${({ detail }: AppEvent<'react'>) => this.send('react', detail)}
          ></react-button>
        </div>
      </game-frame>
    `;
  }

  private renderTime(): TemplateResult {
    const { timeToBeat } = this.match.round;
    return html`<p slot="figure" class="figure">
      <b role="timer">${formatSeconds(this.seconds)}</b>
      <small class="soft"
        >${timeToBeat === undefined ? msg('Time') : msg(str`Best ${formatTimeTaken(timeToBeat)}`)}</small
      >
    </p>`;
  }

  private get grid(): GridView {
    return new GridView(this.match.state.board, this.play.isTurned);
  }

  private usualLine(): string | undefined {
    const { isPlaying, round } = this.match;
    return isPlaying && !round.takers.includes(this.seat)
      ? msg('Clear this board together.')
      : undefined;
  }

  /** With a tile in hand, that is the one. */
  private onPoint(): void {
    const { chosen } = this.play.controller;
    this.isPointing = !this.isPointing && chosen === undefined;
    if (chosen !== undefined) this.visit.gesture({ type: 'point', place: chosen });
  }

  private readonly pick = (place: number): void => {
    if (!this.isPointing) return this.play.controller.pick(place);
    if (!isTile(cellAt(this.match.state.board, place))) return;
    this.isPointing = false;
    this.visit.gesture({ type: 'point', place });
  };

  private readonly readClock = (): void => {
    const { round, elapsed } = this.match;
    const timeMs = round.isOver ? round.timeMs : elapsed;
    if (timeMs !== undefined) this.seconds = Math.floor(timeMs / 1000);
  };

  private readonly speakOf = (gesture: SeatGesture): void => {
    const seat = seatOf(this.visit.room, gesture.seat);
    if (!seat || seat.id === this.seat || gesture.type === 'choose') return;
    const { name } = seatLook(seat);
    if (gesture.type === 'react')
      return announce(msg(str`${name}: ${REACTION_LOOKS[gesture.reaction].name()}`));
    const words = pointingInWords(
      name,
      gesture.place,
      this.match.state.board,
      this.grid,
      this.pictures,
    );
    if (!words) return;
    giveFeedback(this.view.services.store, 'tool');
    announce(words);
  };
}
