import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { itemAt, range } from '../../../core/lists';
import { type Racer, hasFinished } from '../../../games/link/race/racer';
import type { RacingMatch } from '../../../games/link/race/side';
import { shownStandings } from '../../../games/link/race/standings';
import { giveFeedback } from '../../kit/device/feedback';
import { AppElement, stylesFrom } from '../../kit/element';
import { ElementSize } from '../../kit/element-size';
import type { AppEvent } from '../../kit/events';
import type { Pictures } from '../../kit/look/pictures';
import { styled } from '../../kit/styled';
import { Subscription } from '../../kit/subscription';
import { announce } from '../../kit/words/announcer';
import { language } from '../../kit/words/locale';
import { plural } from '../../kit/words/word-forms';
import figureCss from '../figure.css?inline';
import '../game-frame';
import screenCss from '../game-screen.css?inline';
import type { KeyNote } from '../key-notes';
import '../link/combo-meter';
import { keysOfTheBoard } from '../link/link-tools';
import { MatchView } from '../match-view';
import { ordinalOf } from '../placing';
import '../resume-countdown';
import newsCss from './news-feed.css?inline';
import { placeNews } from './place-news';
import raceCss from './race-screen.css?inline';
import boardCss from './racer-board.css?inline';
import type { RacerLook } from './racer-look';
import { RacerSeat } from './racer-seat';
import './react-button';
import { REACTION_LOOKS, type Reacted, type Reactions } from './reactions';
import './rival-boards';
import { ShownReactions } from './shown-reactions';
import { tilesLeftBar } from './tiles-left';

/** The heights of a row of cells at a thumb's size, and of all but the board and the rivals. */
const HEIGHT_PX = { row: 44, frame: 156 };
/** With less room than this for the rivals, the frame gives way too. */
const ROOMY_PX = 140;

/**
 * One player's board, under their rivals' boards in miniature. It serves one race: another match,
 * player or signal of reactions needs a new element.
 *
 * @fires pause
 * @fires react
 */
@customElement('race-screen')
export class RaceScreen extends AppElement {
  static override styles = stylesFrom(screenCss, figureCss, newsCss, boardCss, raceCss);

  @property({ attribute: false }) match!: RacingMatch;
  @property({ attribute: false }) pictures!: Pictures;
  /** The one with this phone. */
  @property({ attribute: false }) player = 0;
  /** By player. */
  @property({ attribute: false }) looks: readonly RacerLook[] = [];
  /** Everyone's, the player's own too. */
  @property({ attribute: false }) reactions!: Reactions;
  @property() heading = '';
  @property() detail = '';
  /** In the line, it gives way only to attacks. */
  @property({ attribute: false }) notice: string | undefined;
  /** The race cannot be paused, so the corner has a menu. */
  @property({ type: Boolean }) live = false;

  /** The rival whom the player has chosen to attack. */
  @state() private aim: number | undefined;

  private readonly seat = new RacerSeat(this, {
    player: () => this.player,
    aim: () => this.aim,
    nameOf: (player) => itemAt(this.looks, player).name,
    newsOf: (before, after) => placeNews(before, after, this.player, this.looks),
  });
  private readonly view = new MatchView(this, () => this.match.countdown > 0);
  private readonly box = new ElementSize(this);
  private readonly shownReactions = new ShownReactions(this, () => this.reactions);
  private countdownHeard = 0;

  constructor() {
    super();
    new Subscription(this, () => this.reactions, this.speakReaction);
  }

  protected override updated(): void {
    const { countdown, isInPlay } = this.match;
    if (countdown !== this.countdownHeard && isInPlay) {
      giveFeedback(this.view.services.store, countdown > 0 ? 'pick' : 'tool');
    }
    this.countdownHeard = countdown;
  }

  protected override render(): TemplateResult {
    const { match, seat, view, player } = this;
    const { state: racers, countdown } = match;
    const own = itemAt(racers, player);
    // Its places are then the podium's to tell.
    const isCutShort = !match.isPlaying && !hasFinished(own);
    const roomPx = this.roomForRivals(own);
    const propKeys: KeyNote[] = own.hasProps ? [[seat.keys, msg('Props')]] : [];
    // Or each pause would be three seconds of free looking.
    const hidesFaces = view.hidesFaces || countdown > 0;
    const cover = html`<resume-countdown .seconds=${countdown}></resume-countdown>`;
    const canAim = own.hasProps && view.isOpenToPlay && !hasFinished(own);
    return html`
      <game-frame
        class=${match.isPlaying ? '' : 'over'}
        heading=${this.heading}
        .keys=${guard([language()], () => [...keysOfTheBoard(), ...propKeys])}
        ?compact=${roomPx < ROOMY_PX}
        ?hidesTools=${!view.isOpenToPlay}
      >
        ${view.renderPauseButton('corner', this.live)}
        <span slot="detail">${this.detail}</span>
        <div slot="figure" class="figure" ?inert=${isCutShort}>${this.renderStanding(own)}</div>
        <rival-boards
          slot="bar"
          ?inert=${isCutShort}
          .racers=${racers}
          .looks=${this.looks}
          .players=${range(racers.length).filter((each) => each !== player)}
          .reactions=${this.reactions}
          .viewer=${{ player, canAim, aim: this.aim }}
          .aimAt=${this.aimAt}
          ${styled(`--room: ${roomPx}px`)}
        ></rival-boards>
        <span slot="line">${this.renderLine(own)}</span>
        ${seat.board.render({ label: msg('Board'), isPaused: hidesFaces }, cover)}
        <div slot="tools" class="props">
          ${seat.renderProp(0)} ${seat.renderProp(1)}
          <combo-meter .match=${match} .state=${own}></combo-meter>
          <react-button @react=${({ detail }: AppEvent<'react'>) => this.send('react', detail)}
            >${this.shownReactions.render(player)}</react-button
          >
        </div>
      </game-frame>
    `;
  }

  private renderStanding(own: Racer): TemplateResult {
    const { player, match } = this;
    const { tilesLeft } = own;
    const place = shownStandings(match.state, player).indexOf(player) + 1;
    const left = plural(tilesLeft, msg(str`${tilesLeft} {tile|tiles} left`));
    const figure = html`<b>${ordinalOf(place)}</b> <small class="soft">${left}</small>`;
    return tilesLeftBar(own, itemAt(this.looks, player).name, place, figure);
  }

  private renderLine({ hasPaired }: Racer): unknown {
    const { match, seat, view, notice } = this;
    if (!match.isPlaying) return view.renderLine(undefined, notice);
    const usual = hasPaired ? undefined : msg('The first to clear the board wins.');
    return view.renderLine(usual, notice && !seat.news.isUrgent ? notice : seat.news.render());
  }

  private roomForRivals({ board }: Racer): number {
    const taken = HEIGHT_PX.frame + HEIGHT_PX.row * board.height;
    return Math.floor((this.box.size?.height ?? innerHeight) - taken);
  }

  /** A second tap lets go. */
  private readonly aimAt = (player: number): void => {
    const { name } = itemAt(this.looks, player);
    this.aim = this.aim === player ? undefined : player;
    const words =
      this.aim === undefined
        ? msg('Your attacks go to the leader.')
        : msg(str`Your attacks go to ${name}.`);
    this.seat.news.notify(words);
    announce(words);
  };

  private readonly speakReaction = ({ player, reaction }: Reacted): void => {
    const look = this.looks[player];
    if (!look || player === this.player) return;
    announce(msg(str`${look.name}: ${REACTION_LOOKS[reaction].name()}`));
  };
}
