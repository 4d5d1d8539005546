import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Moved } from '../../core/match';
import type { DeadEnd } from '../../games/link/play/controller';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { type LinkMove, type LinkState, pairsPlayed } from '../../games/link/play/state';
import { AppElement, stylesFrom } from '../base/element';
import { LazyCode } from '../base/lazy-code';
import type { Pictures } from '../base/pictures';
import { Subscription } from '../base/subscription';
import { lessonInWords } from '../board/lesson-words';
import '../board/link-board';
import { LinkPlay } from '../board/link-play';
import { QuietGate } from '../input/quiet-gate';
import '../play/game-frame';
import screenCss from '../play/game-screen.css?inline';
import { MatchView } from '../play/match-view';
import '../play/timer-bar';
import './combo-meter';
import { linkReading } from './link-reading';
import { keysOfTheBoard, toolsOf } from './link-tools';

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
  @property() heading = '';
  /** Shown until the first pair. */
  @property({ attribute: false }) opening: string | undefined;
  /** Stands under the heading. */
  @property({ attribute: false }) detail!: (isTurned: boolean) => unknown;
  /** Takes the place of the usual bar. */
  @property({ attribute: false }) bar: TemplateResult | undefined;

  /** Stays until a move makes it stale, so that no timer need run. */
  @state() private notice: string | undefined;
  @state() private isTurned = false;
  private readonly play = new LinkPlay(this, () => this.match);
  private readonly deadEndGate = new QuietGate(this);
  private readonly view = new MatchView(this, () => this.deadEndGate.isOpen);
  private readonly coach = new LazyCode(this, this.view.services, () => import('./coach'));

  constructor() {
    super();
    new Subscription(this, () => this.match.moved, this.finishLesson);
  }

  protected override willUpdate(): void {
    const { controller } = this.play;
    const { coach, lightsTwins } = this.view.services.store.settings;
    controller.setCoaching(coach);
    controller.lightsTwins = lightsTwins;
    const { deadEnd } = controller;
    this.deadEndGate.update(deadEnd !== undefined, deadEnd?.isAskedFor ?? false);
    if (this.deadEndGate.isOpen && deadEnd?.losingStep) controller.noteLosingPairShown();
  }

  protected override render(): TemplateResult {
    const { match, view } = this;
    const { controller } = this.play;
    const notice = match.state.timedOut ? msg('Time ran out.') : this.notice;
    const line = view.renderLine(this.usualLine(), notice);
    const isCoached = view.services.store.settings.coach && match.isInPlay;
    const usualBar = html`<timer-bar
      .ticks=${match.ticked}
      .read=${() => linkReading(match.position)}
    ></timer-bar>`;
    return html`
      <game-frame
        heading=${this.heading}
        .figure=${{ label: msg('Score'), value: match.state.score }}
        .tools=${toolsOf(controller)}
        .keys=${keysOfTheBoard()}
        ?hidesTools=${!view.isOpenToPlay}
      >
        ${view.renderPauseButton('corner')}
        <span slot="detail">${this.detail(this.isTurned)}</span>
        <div slot="bar">
          ${this.bar ?? usualBar}
          ${match.state.terms.hasCombos ? html`<combo-meter .match=${match}></combo-meter>` : nothing}
        </div>
        <link-board
          class="board"
          label=${msg('Board')}
          .controller=${controller}
          .pictures=${this.pictures}
          ?paused=${view.hidesFaces}
          @notice=${({ detail }: CustomEvent<string | null>) => (this.notice = detail ?? undefined)}
          @turn=${({ detail }: CustomEvent<boolean>) => (this.isTurned = detail)}
        ></link-board>
        <span slot="line"
          >${isCoached ? this.coach.get()?.renderCoach(controller, Boolean(line)) : nothing}${line}</span
        >
      </game-frame>
      ${this.deadEndGate.isOpen && controller.deadEnd ? this.renderDeadEnd(controller.deadEnd) : nothing}
    `;
  }

  private renderDeadEnd(deadEnd: DeadEnd): TemplateResult {
    const { controller } = this.play;
    return html`
      <dead-end-sheet
        .deadEnd=${deadEnd}
        .pictures=${this.pictures}
        ?turned=${this.isTurned}
        ?canUndo=${pairsPlayed(controller.state).length > 0}
        @rewind=${() => controller.rewind()}
        @shuffle=${() => controller.shuffle()}
        @undo=${() => controller.undo()}
        @restart=${() => this.send('restart')}
        @dismiss=${() => controller.dismissDeadEnd()}
      ></dead-end-sheet>
    `;
  }

  private usualLine(): string | undefined {
    const { state } = this.match;
    const { terms, hasPaired, isDeadEnd } = state;
    if (!this.match.isPlaying) return undefined;
    if (isDeadEnd) return msg('No moves left.');
    if (terms.teaches) return lessonInWords(this.play.controller.lesson, state);
    if (hasPaired) return undefined;
    return this.match.setup.helped
      ? msg('Your earlier help on this board still counts.')
      : this.opening;
  }

  private readonly finishLesson = ({ before, after }: Moved<LinkState, LinkMove>): void => {
    const isFirstPair = before.terms.teaches && !before.hasPaired && after.hasPaired;
    if (isFirstPair) this.view.services.store.changeSettings({ isNewcomer: false });
  };
}
