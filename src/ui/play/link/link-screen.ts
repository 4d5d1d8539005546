import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Moved } from '../../../core/match';
import type { LinkMatch } from '../../../games/link/play/link-mode';
import type { LinkMove, LinkSetup, LinkState } from '../../../games/link/play/state';
import { announce } from '../../kit/words/announcer';
import { AppElement, stylesFrom } from '../../kit/element';
import type { Pictures } from '../../kit/look/pictures';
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
import type { LinkParts } from './link-parts';
import { linkReading } from './link-reading';
import { keysOfTheBoard, toolForShortcut } from './link-tools';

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
  static override styles = stylesFrom(screenCss);

  @property({ attribute: false }) match!: LinkMatch;
  @property({ attribute: false }) pictures!: Pictures;
  @property({ attribute: false }) parts!: LinkParts<LinkSetup>;

  /** Stays until a move makes it stale, so that no timer need run. */
  @state() private notice: string | undefined;
  @state() private isCovered = false;
  private readonly play = new LinkPlay(this, {
    side: () => this.match,
    notify: (words) => (this.notice = words),
    isScored: () => !this.parts.figure,
  });
  private readonly view = new MatchView(this, () => this.isCovered);

  constructor() {
    super();
    new Subscription(this, () => this.match.moved, this.onMoved);
    new KeyListener(this, (event) => this.onKey(event));
  }

  protected override willUpdate(): void {
    const { controller } = this.play;
    const { store } = this.view.services;
    const { coach, lightsTwins } = store.settings;
    controller.setCoaching(coach);
    controller.lightsTwins = lightsTwins;
  }

  protected override render(): TemplateResult {
    const { match, view, parts, play } = this;
    const { controller, isTurned } = play;
    const notice = match.state.timedOut ? msg('Time ran out.') : this.notice;
    const guided = parts.guide?.line(match.state, view.services.store);
    const line = view.renderLine(this.usualLine(guided?.words), notice);
    // Or a board that was given up could be studied for the next attempt, with no clock.
    const hidesFaces = view.hidesFaces || match.position.run.gaveUp;
    const isCoached = view.services.store.settings.coach && match.isInPlay;
    const caption = parts.scoreCaption?.(match.setup);
    const score = { label: msg('Score'), value: match.state.score, caption };
    const meter = match.state.hasPaired
      ? html`<combo-meter
          .match=${match}
          .combo=${match.state.combo}
          .windowMs=${match.state.terms.comboWindowMs}
        ></combo-meter>`
      : nothing;
    const usualBar = html`<timer-bar
      .ticks=${match.ticked}
      .read=${() => linkReading(match.position)}
    ></timer-bar>`;
    return html`
      <game-frame
        heading=${parts.heading(match.setup)}
        .figure=${parts.figure ? undefined : score}
        .tools=${parts.tools(controller, match)}
        .keys=${keysOfTheBoard()}
        ?compact=${match.state.board.cells.length > MOST_CELLS_AT_EASE}
        ?hidesTools=${!view.isOpenToPlay}
      >
        ${view.renderPauseButton('corner')}
        <span slot="detail">${parts.detail(match, isTurned)}</span>
        ${parts.figure?.(match)}
        <div slot="bar">
          ${parts.bar?.(match) ?? usualBar}
          ${match.state.terms.hasCombos ? html`<div class="combo">${meter}</div>` : nothing}
        </div>
        ${play.renderBoard({ label: msg('Board'), isPaused: hidesFaces, taught: guided?.places })}
        <span slot="line"
          >${isCoached ? renderCoach(controller, Boolean(line)) : nothing}${line}</span
        >
      </game-frame>
      ${this.renderDeadEnd()}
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
    if (isDeadEnd) return msg('No moves left.');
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
