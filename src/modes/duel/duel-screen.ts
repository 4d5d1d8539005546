import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { itemAt, range } from '../../core/lists';
import { pairsPlayed } from '../../games/link/play/state';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { icon } from '../../ui/base/icon';
import type { Pictures } from '../../ui/base/pictures';
import '../../ui/board/link-board';
import { LinkPlay } from '../../ui/board/link-play';
import { totalPairs } from '../../ui/link/link-reading';
import screenCss from '../../ui/play/game-screen.css?inline';
import { MatchView } from '../../ui/play/match-view';
import { pairsReading } from '../../ui/play/timer-bar';
import duelCss from './duel-screen.css?inline';
import {
  type DuelMatch,
  PLAYERS,
  type Player,
  WINS_NEEDED,
  roundWinner,
  sideOf,
  winsAfter,
} from './rules';

export const playerName = (player: Player): string => msg(str`Player ${player + 1}`);

/** Two boards, the second upside down, with both players' progress between them. */
@customElement('duel-screen')
export class DuelScreen extends AppElement {
  static override styles = stylesFrom(screenCss, duelCss);

  @property({ attribute: false }) match!: DuelMatch;
  @property({ attribute: false }) pictures!: Pictures;

  /** Each player has a line of their own, the right way up for them. */
  @state() private notices: Partial<Record<Player, string>> = {};

  private readonly plays = PLAYERS.map(
    (player) => new LinkPlay(this, () => sideOf(this.match, player)),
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
    const onNotice = ({ detail }: CustomEvent<string | null>): void => {
      this.notices = { ...this.notices, [player]: detail ?? undefined };
    };
    const [first, second] = this.match.setup.wins;
    const round = msg(str`Round ${first + second + 1}`);
    const winner = roundWinner(this.match.state);
    // The sheet waits for both players to stop tapping, so this tells them why they should.
    const news =
      winner === undefined ? this.notices[player] : msg(str`${playerName(winner)} was first.`);
    return html`
      <div class="half player-${player}">
        <link-board
          class="board"
          unscored
          ?upsideDown=${player === 1}
          label=${playerName(player)}
          .controller=${itemAt(this.plays, player).controller}
          .pictures=${this.pictures}
          ?paused=${this.view.hidesFaces}
          @notice=${onNotice}
        ></link-board>
        <p class="line"><span>${this.view.renderLine(news ?? round)}</span></p>
      </div>
    `;
  }

  private renderStanding(player: Player): TemplateResult {
    const { match } = this;
    const wins = winsAfter(match.position)[player];
    const star = (index: number): TemplateResult =>
      html`<span class=${index < wins ? 'filled' : ''}>${icon(starIcon)}</span>`;
    const half = match.state[player];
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
