import { msg, str } from '@lit/localize';
import shuffleIcon from 'icon:shuffle';
import undoIcon from 'icon:undo-2';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Moved } from '../../../core/match';
import { cellAt, isFrozen, isTile } from '../../../games/link/board/board';
import type { CharmId } from '../../../games/link/charms/charms';
import { match as tilesMatch, obstacleTo } from '../../../games/link/charms/moves';
import { type Play, type RunMove, type RunState, playOf } from '../../../games/link/charms/state';
import { sumOf } from '../../../games/link/charms/sum';
import { KeyListener } from '../../../ui/input/key-listener';
import { giveFeedback } from '../../../ui/kit/device/feedback';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import type { Pictures } from '../../../ui/kit/look/pictures';
import { actionButton } from '../../../ui/kit/parts/action';
import { Subscription } from '../../../ui/kit/subscription';
import { announce } from '../../../ui/kit/words/announcer';
import { paragraph } from '../../../ui/kit/words/format';
import { Ending } from '../../../ui/play/ending';
import '../../../ui/play/game-frame';
import type { Tool } from '../../../ui/play/game-frame';
import screenCss from '../../../ui/play/game-screen.css?inline';
import type { GuideLine } from '../../../ui/play/link/link-parts';
import { keysOfTheBoard, toolForShortcut } from '../../../ui/play/link/link-tools';
import { MatchView } from '../../../ui/play/match-view';
import type { CharmsMatch } from '../rules';
import { FEATS } from '../rules/feats';
import { boardTitle, noneLeftInWords, toolName } from '../words/run-words';
import { lessonOn, obstacleInWords, usualLine } from './board-line';
import { BoardView } from './board-view';
import { Dealing } from './dealing';
import { heldSheet } from './held-sheets';
import sheetsCss from './held-sheets.css?inline';
import medalCss from './medal.css?inline';
import './offer-view';
import { renderDetail, scoreFigure } from './run-frame';
import frameCss from './run-frame.css?inline';
import { linksLeftInWords } from './score-panel';
import { shownLink } from './shown-link';

/** The winning link is counted out before the offers take the board's place. */
const WIN_MS = 1400;

/**
 * A run of Charms: its boards, and the offers between them.
 *
 * @fires pause
 */
@customElement('charms-screen')
export class CharmsScreen extends AppElement {
  static override styles = stylesFrom(screenCss, frameCss, medalCss, sheetsCss);

  @property({ attribute: false }) match!: CharmsMatch;
  @property({ attribute: false }) pictures!: Pictures;

  /** Stays until the next move. */
  @state() private notice: string | undefined;
  /** The held charm whose sheet is open. */
  @state() private inspected: CharmId | undefined;
  private readonly view = new MatchView(this, () => !this.play || this.inspected !== undefined);
  private readonly board = new BoardView(this);
  private readonly dealing = new Dealing(this, this.view.services);
  private readonly win = new Ending(this, () => this.board.forget(), WIN_MS);

  constructor() {
    super();
    new Subscription(this, () => this.match.moved, this.onMoved);
    new KeyListener(this, (event) => {
      const tool = this.view.isOpenToPlay && toolForShortcut(event, this.tools);
      if (!tool) return;
      event.preventDefault();
      tool.use();
    });
  }

  protected override willUpdate(): void {
    this.win.update(this.match.state.now.phase !== 'offer');
    if (!this.match.isInPlay) this.inspected = undefined;
  }

  protected override render(): TemplateResult {
    const { state: run } = this.match;
    const held = run.hand.find(({ id }) => id === this.inspected);
    return html`
      ${this.win.showsResult ? this.renderOffer() : this.renderBoard()}
      ${held && heldSheet(run, held, () => (this.inspected = undefined))}
    `;
  }

  /** The board that can be played now. */
  private get play(): Play | undefined {
    const { now } = this.match.state;
    return now.phase === 'board' ? now.play : undefined;
  }

  private renderOffer(): TemplateResult {
    const { match, view } = this;
    return html`
      <offer-view
        .match=${match}
        ?inert=${!match.isInPlay}
        @choose=${({ detail }: AppEvent<'choose'>) => this.inspect(detail)}
      >
        ${view.renderPauseButton('corner')}
        <span slot="line">${view.renderLine(undefined)}</span>
      </offer-view>
    `;
  }

  private renderBoard(): TemplateResult {
    const { match, view, board } = this;
    const { state: run } = match;
    const play = playOf(run);
    const guide = this.guide;
    const look = { isPaused: view.hidesFaces, taught: guide?.places, pick: this.pick };
    return html`
      <game-frame
        heading=${boardTitle(run.number)}
        .figure=${play && scoreFigure(play.board, play.deal.target)}
        .tools=${this.tools}
        .keys=${keysOfTheBoard()}
        ?hidesTools=${!match.isInPlay || this.inspected !== undefined}
      >
        ${view.renderPauseButton('corner')} ${renderDetail(run)}
        <score-panel
          slot="bar"
          class="on-table"
          .board=${play?.board}
          .target=${play?.deal.target ?? 1}
          .hand=${run.hand}
          .shown=${play && board.shownOn(play.board)}
          @choose=${({ detail }: AppEvent<'choose'>) => this.inspect(detail)}
        ></score-panel>
        ${play ? board.render(play.board, look) : this.renderDealing()}
        <span slot="line" class="on-table">${view.renderLine(guide?.words, this.notice)}</span>
      </game-frame>
    `;
  }

  private renderDealing(): unknown {
    const { hasFailed, retry } = this.dealing;
    if (!this.match.isPlaying) return nothing;
    return html`
      <div class="waiting on-table">
        <p role="status">${hasFailed ? msg('The board could not be dealt.') : msg('Dealing…')}</p>
        ${hasFailed ? actionButton({ label: msg('Try again'), kind: 'primary', run: retry }) : nothing}
      </div>
    `;
  }

  private get guide(): GuideLine | undefined {
    const { play, match } = this;
    if (!play || !match.isInPlay) return undefined;
    const teaches =
      match.state.number === 1 && !this.view.services.store.records.feats[FEATS.boards];
    const lesson = teaches ? lessonOn(play, this.board.on(play.board).chosen) : undefined;
    const words = usualLine(match.state, play);
    return lesson ?? (words === undefined ? undefined : { words });
  }

  private get tools(): Tool[] {
    const { stock } = this.match.state;
    const tool = (type: 'undo' | 'shuffle', icon: string, key: string, isOfUse = true): Tool => ({
      label: toolName(type),
      icon,
      key,
      cost: { badge: stock[type], words: msg(str`${stock[type]} in stock`) },
      isAvailable: stock[type] > 0 && isOfUse,
      use: () => {
        if (!this.play || this.match.play({ type })) return;
        this.notify(
          stock[type] > 0 && !isOfUse ? msg('There is nothing to undo.') : noneLeftInWords(),
        );
      },
    });
    return [
      tool('undo', undoIcon, 'U', Boolean(this.play?.earlier.length)),
      tool('shuffle', shuffleIcon, 'S'),
    ];
  }

  private inspect(slot: number): void {
    if (this.match.isInPlay) this.inspected = this.match.state.hand[slot]?.id;
  }

  private readonly pick = (place: number): void => {
    const { play, match } = this;
    const cell = play && cellAt(play.board.tiles, place);
    if (!play || !match.isInPlay || !cell || !isTile(cell)) return;
    if (isFrozen(cell))
      return this.refuse(play, [place], msg('Frozen. Clear a tile next to it first.'));
    const { chosen } = this.board.on(play.board);
    const pair = [chosen ?? place, place] as const;
    const areTwins = pair[0] !== place && tilesMatch(play.board, pair);
    if (areTwins && match.play({ type: 'link', pair })) return;
    this.notice = undefined;
    this.board.choose(play.board, place === chosen ? undefined : place);
    if (!areTwins)
      return giveFeedback(this.view.services.store, place === chosen ? 'release' : 'pick');
    const obstacle = obstacleTo(play.board, pair);
    // Only a route that is really blocked can show what blocks it.
    this.refuse(
      play,
      obstacle === 'no-route' ? pair : [place],
      obstacleInWords(obstacle, match.state, play),
    );
  };

  private refuse({ board }: Play, places: readonly number[], words: string | undefined): void {
    this.board.show({ type: 'refused', board: board.tiles, places });
    giveFeedback(this.view.services.store, 'refuse');
    this.notify(words);
  }

  private notify(words: string | undefined): void {
    this.notice = words;
    if (words) announce(words);
  }

  private readonly onMoved = ({ move, before, after }: Moved<RunState, RunMove>): void => {
    const { store } = this.view.services;
    const [was, is] = [playOf(before), playOf(after)];
    this.notice = undefined;
    if (move.type === 'link' && was && is) return this.onLink(move.pair[0], was, is);
    if (move.type === 'deal') announce(paragraph(this.guide?.words));
    if (move.type === 'undo') announce(msg('Pair taken back.'));
    if (move.type === 'shuffle') this.notify(msg('Shuffled.'));
    if (move.type === 'undo' || move.type === 'shuffle')
      giveFeedback(store, move.type === 'undo' ? 'release' : 'shuffle');
  };

  private onLink(from: number, was: Play, { board, deal, shuffles }: Play): void {
    const link = board.made.at(-1);
    if (!link) return;
    const shown = shownLink(link, was.board, from);
    const { points, multiplier } = sumOf(link, was.board);
    const name = this.board.pictures.name(link.face);
    this.board.showLink(shown, board, deal.target);
    if (shuffles > was.shuffles) this.notice = msg('No moves left. Shuffled for free.');
    announce(
      paragraph(
        msg(str`${name} linked.`),
        `${points} × ${multiplier} = ${shown.worth}.`,
        board.score >= deal.target
          ? msg(str`Board ${this.match.state.number} cleared`)
          : `${linksLeftInWords(board.linksLeft)}.`,
        this.notice,
      ),
    );
  }
}
