import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { itemAt, range } from '../../core/lists';
import {
  type DuelMove,
  type DuelSetup,
  type DuelState,
  PLAYERS,
  type Player,
  WINS_NEEDED,
  winsAfter,
} from './rules';
import type { Moved } from '../../store/session';
import { pairsPlayed } from '../../games/link/play/state';
import { announce } from '../../ui/base/announcer';
import { cue } from '../../ui/base/feedback';
import { icon } from '../../ui/base/icon';
import '../../ui/link/board-grid';
import type { BoardGrid } from '../../ui/link/board-grid';
import { celebrateClear } from '../../ui/link/celebrate';
import { totalPairs } from '../../ui/link/link-reading';
import { PairPicker } from '../../ui/link/pair-picker';
import { pairsReading } from '../../ui/parts/timer-bar';
import { timerBar } from '../../ui/play/frame';
import { GameScreen, gameStyles } from '../../ui/play/game-screen';
import duelCss from './duel-screen.css?inline';

export const playerName = (player: Player): string => msg(str`Player ${player + 1}`);

/** Two boards, the second upside down, with both players' progress between them. */
@customElement('duel-screen')
export class DuelScreen extends GameScreen<DuelSetup, DuelState, DuelMove> {
  static override styles = gameStyles(duelCss);

  /** Each player has a line of their own, the right way up for them. */
  @state() private notices: Partial<Record<Player, string>> = {};

  private readonly pickers = PLAYERS.map(
    (player) =>
      new PairPicker({
        board: () => this.session.state[player].board,
        play: (pair) => this.session.play({ player, move: { type: 'pair', pair } }),
        refuse: (places, reason) => {
          this.gridOf(player).shake(places);
          this.tell(player, reason);
        },
      }),
  );

  protected override render(): TemplateResult {
    return html`
      <div class="duel">
        <h1 class="spoken">${msg('Duel')}</h1>
        ${PLAYERS.map((player) => this.renderHalf(player))}
        <div class="net">
          ${this.renderPauseButton()} ${PLAYERS.map((player) => this.renderStanding(player))}
        </div>
      </div>
    `;
  }

  protected override onMove({ move: { player, move }, after }: Moved<DuelState, DuelMove>): void {
    if (move.type === 'shuffle') {
      cue('shuffle');
      return this.tell(player, msg('No moves left. Shuffled for free.'));
    }
    this.notices = { ...this.notices, [player]: undefined };
    celebrateClear(this.gridOf(player), this.pictures, after[player], { isScored: false });
  }

  private renderHalf(player: Player): TemplateResult {
    const picker = itemAt(this.pickers, player);
    const onPick = ({ detail: place }: CustomEvent<number>): void => {
      if (this.isInPlay) picker.pick(place);
      this.requestUpdate();
    };
    const [first, second] = this.session.setup.wins;
    const round = msg(str`Round ${first + second + 1}`);
    return html`
      <div class="half player-${player}">
        <board-grid
          class="board"
          label=${playerName(player)}
          .board=${this.session.state[player].board}
          .pictures=${this.pictures}
          .chosen=${picker.chosen}
          ?paused=${this.isPaused}
          @pick=${onPick}
        ></board-grid>
        <p class="line"><span>${this.renderLine(this.notices[player] ?? round)}</span></p>
      </div>
    `;
  }

  private renderStanding(player: Player): TemplateResult {
    const { session } = this;
    const wins = winsAfter(session.position)[player];
    const star = (index: number): TemplateResult =>
      html`<span class=${index < wins ? 'filled' : ''}>${icon(starIcon)}</span>`;
    const half = session.state[player];
    const reading = {
      ...pairsReading(pairsPlayed(half).length, totalPairs(half)),
      label: playerName(player),
    };
    return html`
      <div class="standing player-${player}">
        <b>${playerName(player)}</b>
        <span class="wins" role="img" aria-label=${msg(str`Rounds won ${wins}`)}
          >${range(WINS_NEEDED).map(star)}</span
        >
        ${timerBar(session.ticked, () => reading)}
      </div>
    `;
  }

  private gridOf(player: Player): BoardGrid {
    return itemAt(this.renderRoot.querySelectorAll<BoardGrid>('board-grid'), player);
  }

  private tell(player: Player, text: string): void {
    this.notices = { ...this.notices, [player]: text };
    announce(text);
  }
}
