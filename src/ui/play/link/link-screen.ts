import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Moved } from '../../../core/match';
import type { LinkMatch } from '../../../games/link/play/link-mode';
import type { LinkMove, LinkSetup, LinkState } from '../../../games/link/play/state';
import { announce } from '../../kit/words/announcer';
import { AppElement, stylesFrom } from '../../kit/element';
import type { Pictures } from '../../kit/look/pictures';
import { styled } from '../../kit/styled';
import { Subscription } from '../../kit/subscription';
import { lessonInWords } from './lesson-words';
import { LinkPlay } from './link-play';
import { likeFacesInWords } from '../../board/tile-words';
import { KeyListener } from '../../input/key-listener';
import '../game-frame';
import screenCss from '../game-screen.css?inline';
import { MatchView } from '../match-view';
import '../timer-bar';
import { renderCoach } from './coach';
import './combo-meter';
import type { LinkParts, Scenery } from './link-parts';
import { linkReading } from './link-reading';
import { keysOfTheBoard, toolForShortcut } from './link-tools';
import sceneryCss from './scenery.css?inline';

/** A larger board needs some of the frame's room. */
const MOST_CELLS_AT_EASE = 8 * 14;

/**
 * One board of Link, in any mode for one player.
 *
 * @fires pause
 * @fires restart
 */
@customElement('link-screen')
export class LinkScreen extends AppElement {
  static override styles = stylesFrom(screenCss, sceneryCss);

  @property({ attribute: false }) match!: LinkMatch;
  @property({ attribute: false }) pictures!: Pictures;
  @property({ attribute: false }) parts!: LinkParts<LinkSetup>;
  /** It shows no clock, par, score or combo. */
  @property({ type: Boolean }) calm = false;

  /** Stays until a move makes it stale, so that no timer need run. */
  @state() private notice: string | undefined;
  @state() private isCovered = false;
  private readonly play = new LinkPlay(this, {
    side: () => this.match,
    notify: (words) => (this.notice = words),
    isScored: () => this.isScored,
    isGentle: () => this.parts.isGentle ?? false,
  });
  private scenery: Scenery | undefined;
  private readonly view = new MatchView(this, () => this.isCovered);

  constructor() {
    super();
    new Subscription(this, () => this.match.moved, this.onMoved);
    new KeyListener(this, (event) => this.onKey(event));
  }

  protected override willUpdate(): void {
    const { controller } = this.play;
    controller.setCoaching(this.isCoached);
    controller.lightsTwins = this.view.services.store.settings.lightsTwins;
    if (!this.hasUpdated) this.scenery = this.parts.scenery?.(this.match.setup);
  }

  protected override render(): TemplateResult {
    const { match, view, parts, play, scenery } = this;
    const { controller, isTurned } = play;
    const { state } = match;
    const { store } = view.services;
    const notice = state.timedOut ? msg('Time ran out.') : this.notice;
    const guided = parts.guide?.line(state, store);
    const line = view.renderLine(this.usualLine(guided?.words), notice);
    const coach = this.isCoached && match.isInPlay && renderCoach(controller, Boolean(line));
    const caption = parts.scoreCaption?.(match.setup);
    const score = { label: msg('Score'), value: state.score, caption };
    const hasBackdrop = scenery !== undefined && store.settings.background === 'auto';
    const ground = scenery?.ground(state);
    const board = play.renderBoard({
      label: msg('Board'),
      // Or a board that was given up could be studied for the next attempt, with no clock.
      isPaused: view.hidesFaces || match.position.run.gaveUp,
      taught: guided?.places,
      ground,
      underTiles: scenery?.render({ state, isTurned, hasBackdrop, pictures: this.pictures }),
    });
    return html`
      <game-frame
        class=${ground === 'whole-picture' ? ground : ''}
        heading=${parts.heading(match.setup)}
        .figure=${this.isScored ? score : undefined}
        .tools=${parts.tools(controller, match)}
        .keys=${keysOfTheBoard()}
        ?compact=${state.board.cells.length > MOST_CELLS_AT_EASE}
        ?scenic=${scenery !== undefined}
        ?hidesTools=${!view.isOpenToPlay}
        ${styled(hasBackdrop ? `--backdrop: ${scenery.backdrop}` : '')}
      >
        ${view.renderPauseButton('corner')}
        <span slot="detail">${parts.detail(match, isTurned)}</span>
        ${this.calm ? nothing : parts.figure?.(match)} ${this.renderBar()} ${board}
        <span slot="line" class="on-table">${coach || nothing}${line}</span>
      </game-frame>
      ${this.renderDeadEnd()}
    `;
  }

  private get isScored(): boolean {
    return this.match.state.terms.pairPoints > 0 && !this.calm;
  }

  private get isCoached(): boolean {
    return this.view.services.store.settings.coach && !this.parts.isGentle;
  }

  private renderBar(): TemplateResult {
    const { match, calm } = this;
    const { hasPaired, terms } = match.state;
    const meter =
      hasPaired && !calm
        ? html`<combo-meter .match=${match} .state=${match.state}></combo-meter>`
        : nothing;
    const usualBar = html`<timer-bar
      .ticks=${match.ticked}
      .read=${() => linkReading(match.position, calm)}
    ></timer-bar>`;
    return html`
      <div slot="bar">
        ${this.parts.bar?.(match) ?? usualBar}
        ${terms.hasCombos ? html`<div class="combo on-table">${meter}</div>` : nothing}
      </div>
    `;
  }

  private renderDeadEnd(): unknown {
    return this.parts.atDeadEnd?.({
      controller: this.play.controller,
      pictures: this.pictures,
      isTurned: this.play.isTurned,
      cover: (isOver) => (this.isCovered = isOver),
      restart: () => this.send('restart'),
    });
  }

  private usualLine(guidance: string | undefined): string | undefined {
    const { state } = this.match;
    const { terms, hasPaired, isDeadEnd } = state;
    if (!this.match.isInPlay) return undefined;
    if (isDeadEnd && !this.parts.isGentle) return msg('No moves left.');
    if (terms.teaches) return lessonInWords(this.play.controller.lesson, state);
    if (hasPaired || guidance) return guidance;
    return this.match.setup.helped
      ? msg('Your earlier help on this board still counts.')
      : (this.parts.opening?.(this.match.setup, this.play.isTurned) ??
          likeFacesInWords(state.board, this.pictures));
  }

  /** These work under the dead-end sheet too, which is where Undo is most wanted. */
  private onKey(event: KeyboardEvent): void {
    const { match, parts, play } = this;
    const tool = match.isInPlay && toolForShortcut(event, parts.tools(play.controller, match));
    if (!tool) return;
    event.preventDefault();
    tool.use();
  }

  private readonly onMoved = (moved: Moved<LinkState, LinkMove>): void => {
    const { before, after } = moved;
    const { store } = this.view.services;
    const news = this.parts.news?.(moved) ?? this.parts.guide?.follow(moved, store);
    if (news) announce((this.notice = news));
    const isFirstPair = before.terms.teaches && !before.hasPaired && after.hasPaired;
    if (isFirstPair) store.changeSettings({ isNewcomer: false });
  };
}
