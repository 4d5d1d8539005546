import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { itemAt } from '../../core/lists';
import type { RacingMatch } from '../../games/link/race/side';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { giveFeedback } from '../../ui/kit/device/feedback';
import { language } from '../../ui/kit/words/locale';
import type { Pictures } from '../../ui/kit/look/pictures';
import { styled } from '../../ui/kit/styled';
import '../../ui/play/link/combo-meter';
import { keysOfTheBoard } from '../../ui/play/link/link-tools';
import figureCss from '../../ui/play/figure.css?inline';
import '../../ui/play/game-frame';
import screenCss from '../../ui/play/game-screen.css?inline';
import type { KeyNote } from '../../ui/play/key-notes';
import { MatchView } from '../../ui/play/match-view';
import { ordinalOf } from '../../ui/play/placing';
import '../../ui/play/resume-countdown';
import newsCss from '../../ui/play/race/news-feed.css?inline';
import { PROP_KEYS } from '../../ui/play/race/prop-button';
import boardCss from '../../ui/play/race/racer-board.css?inline';
import { RacerSeat } from '../../ui/play/race/racer-seat';
import { leagueTitle } from './league-names';
import { placeNews } from './place-news';
import raceCss from './race-screen.css?inline';
import './race-strip';
import { racerLook } from './racer-looks';
import { type RaceSetup, YOU, shownStandings } from './rules';

/** The heights of a row of cells at a thumb's size, of the strip's narrowest lane, and of all else. */
const HEIGHT_PX = { row: 44, lane: 23, frame: 210 };

/**
 * The player's board, under the strip that shows the race.
 *
 * @fires pause
 */
@customElement('race-screen')
export class RaceScreen extends AppElement {
  static override styles = stylesFrom(screenCss, figureCss, newsCss, boardCss, raceCss);

  @property({ attribute: false }) match!: RacingMatch<RaceSetup>;
  @property({ attribute: false }) pictures!: Pictures;

  private readonly seat = new RacerSeat(this, {
    player: YOU,
    nameOf: (player) => racerLook(this.match.setup, player).name,
    newsOf: (before, after) => placeNews(this.match.setup, before, after),
  });
  private readonly view = new MatchView(this, () => this.match.countdown > 0);
  private readonly box = new ElementSize(this);
  private countdownHeard = 0;

  protected override updated(): void {
    const { countdown, isInPlay } = this.match;
    if (countdown !== this.countdownHeard && isInPlay) {
      giveFeedback(this.view.services.store, countdown > 0 ? 'pick' : 'tool');
    }
    this.countdownHeard = countdown;
  }

  protected override render(): TemplateResult {
    const { match, seat, view } = this;
    const { state, setup, countdown } = match;
    const { gaveUp } = match.position.run;
    const lanePx = this.roomForEachLane();
    const isTight = lanePx < HEIGHT_PX.lane;
    const propKeys: KeyNote[] = setup.hasProps ? [[PROP_KEYS[YOU], msg('Props')]] : [];
    // Or each pause would be three seconds of free looking.
    const hidesFaces = view.hidesFaces || countdown > 0;
    const cover = html`<resume-countdown .seconds=${countdown}></resume-countdown>`;
    return html`
      <game-frame
        class=${match.isPlaying ? '' : 'over'}
        heading=${msg('Race')}
        .keys=${guard([language()], () => [...keysOfTheBoard(), ...propKeys])}
        ?compact=${isTight}
        ?hidesTools=${!view.isOpenToPlay}
      >
        ${view.renderPauseButton('corner')}
        <span slot="detail">${msg(str`${leagueTitle(setup.league)} · computer rivals`)}</span>
        <p slot="figure" class="figure">
          <b>${ordinalOf(gaveUp ? state.length : shownStandings(state).indexOf(YOU) + 1)}</b>
          <small class="soft">${msg(str`of ${state.length}`)}</small>
        </p>
        <race-strip
          slot="bar"
          ?inert=${gaveUp}
          .setup=${setup}
          .racers=${state}
          ?dense=${isTight && state.length > 3}
          ${styled(`--room: ${lanePx}px`)}
        ></race-strip>
        <span slot="line"
          >${view.renderLine(this.usualLine(), match.isPlaying ? seat.news.render() : undefined)}</span
        >
        ${seat.board.render({ label: msg('Board'), isPaused: hidesFaces }, cover)}
        <div slot="tools" class="props">
          ${seat.renderProp(0)}
          <combo-meter
            .match=${match}
            .combo=${itemAt(state, YOU).combo}
            .windowMs=${itemAt(state, YOU).terms.comboWindowMs}
          ></combo-meter>
          ${seat.renderProp(1)}
        </div>
      </game-frame>
    `;
  }

  private usualLine(): string | undefined {
    const { isPlaying, state } = this.match;
    return isPlaying && !itemAt(state, YOU).hasPaired
      ? msg('The first to clear the board wins.')
      : undefined;
  }

  /** The height that the board leaves for each lane of the strip. */
  private roomForEachLane(): number {
    const { state } = this.match;
    const taken = HEIGHT_PX.frame + HEIGHT_PX.row * itemAt(state, YOU).board.height;
    return Math.floor(((this.box.size?.height ?? innerHeight) - taken) / state.length);
  }
}
