import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt, range } from '../../core/lists';
import type { Match } from '../../core/match';
import { pairsPlayed } from '../../games/link/play/state';
import type { RacerMove } from '../../games/link/race/game';
import type { Racers } from '../../games/link/race/standings';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { icon } from '../../ui/kit/icon';
import type { Pictures } from '../../ui/kit/look/pictures';
import { totalPairs } from '../../ui/play/link/link-reading';
import screenCss from '../../ui/play/game-screen.css?inline';
import { MatchView } from '../../ui/play/match-view';
import { pairsReading } from '../../ui/play/timer-bar';
import newsCss from '../../ui/play/race/news-feed.css?inline';
import { PROP_KEYS } from '../../ui/play/race/prop-button';
import boardCss from '../../ui/play/race/racer-board.css?inline';
import { RacerSeat } from '../../ui/play/race/racer-seat';
import duelCss from './duel-screen.css?inline';
import { playerName } from './player-name';
import { type DuelSetup, WINS_NEEDED, roundWinner, winsAfter } from './rules';
import { PLAYERS, type Player } from './rules/options';

/** Two boards, the second upside down, with both players' progress between them. */
@customElement('duel-screen')
export class DuelScreen extends AppElement {
  static override styles = stylesFrom(screenCss, newsCss, boardCss, duelCss);

  @property({ attribute: false }) match!: Match<DuelSetup, Racers, RacerMove>;
  @property({ attribute: false }) pictures!: Pictures;

  private readonly seats = PLAYERS.map(
    (player) =>
      new RacerSeat(this, {
        player: () => player,
        keys: PROP_KEYS[player],
        nameOf: playerName,
        addressed: (words) => msg(str`${playerName(player)}: ${words}`),
      }),
  );
  private readonly view = new MatchView(this);

  protected override render(): TemplateResult {
    return html`
      <div class="duel on-table">
        <h1 class="spoken">${msg('Duel')}</h1>
        ${PLAYERS.map((player) => this.renderHalf(player))}
        <div class="scoreboard">
          ${this.view.renderPauseButton()} ${PLAYERS.map((player) => this.renderStanding(player))}
        </div>
      </div>
    `;
  }

  private renderHalf(player: Player): TemplateResult {
    const { match, view } = this;
    const seat = itemAt(this.seats, player);
    const [first, second] = match.setup.wins;
    const round = msg(str`Round ${first + second + 1}`);
    const winner = roundWinner(match.state);
    // The sheet waits for both players to stop tapping, so this tells them why they should.
    const news =
      winner === undefined ? seat.news.render() : msg(str`${playerName(winner)} was first.`);
    const look = {
      label: playerName(player),
      isPaused: view.hidesFaces,
      isUpsideDown: player === 1,
    };
    return html`
      <div class="half player-${player}">
        ${seat.board.render(look)}
        <div class="edge ${match.isInPlay ? '' : 'idle'}">
          ${seat.renderProp(0)}
          <p class="line"><span>${view.renderLine(round, news)}</span></p>
          ${seat.renderProp(1)}
        </div>
      </div>
    `;
  }

  private renderStanding(player: Player): TemplateResult {
    const { match } = this;
    const wins = winsAfter(match.position)[player];
    const star = (index: number): TemplateResult =>
      html`<span class=${index < wins ? 'filled' : ''}>${icon(starIcon)}</span>`;
    const half = itemAt(match.state, player);
    const reading = {
      ...pairsReading(pairsPlayed(half).length, totalPairs(half)),
      label: playerName(player),
      caption: undefined,
    };
    return html`
      <div class="standing player-${player}">
        <b>${playerName(player)}</b>
        <span class="wins" role="img" aria-label=${msg(str`Rounds won ${wins}`)}
          >${range(WINS_NEEDED).map(star)}</span
        >
        <timer-bar .ticks=${match.ticked} .read=${() => reading}></timer-bar>
      </div>
    `;
  }
}
