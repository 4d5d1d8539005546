import { msg, str } from '@lit/localize';
import arrowIcon from 'icon:chevron-up';
import restartIcon from 'icon:rotate-ccw';
import { type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Match } from '../../core/match';
import { DIRECTIONS, type Direction } from '../../games/snake/field';
import { type SnakeState, applesEaten } from '../../games/snake/game';
import { announce } from '../../ui/kit/words/announcer';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { giveFeedback } from '../../ui/kit/device/feedback';
import { icon } from '../../ui/kit/icon';
import { Subscription } from '../../ui/kit/subscription';
import { KeyListener, isShortcut } from '../../ui/input/key-listener';
import '../../ui/play/game-frame';
import screenCss from '../../ui/play/game-screen.css?inline';
import { ARROW_KEYS, pauseKey } from '../../ui/play/key-notes';
import { MatchView } from '../../ui/play/match-view';
import '../../ui/play/resume-countdown';
import { KEYS } from './directions';
import { type SnakeModeSetup, snakeCategory } from './rules';
import './snake-field';
import type { SnakeField } from './snake-field';
import snakeCss from './snake-screen.css?inline';
import { listenForSwipes } from './swipes';

/** @fires restart */
@customElement('snake-screen')
export class SnakeScreen extends AppElement {
  static override styles = stylesFrom(screenCss, snakeCss);

  @property({ attribute: false }) match!: Match<SnakeModeSetup, SnakeState, Direction>;
  /** It shows no score. */
  @property({ type: Boolean }) calm = false;

  @query('snake-field') private field!: SnakeField | null;
  @state() private hasTriedToReverse = false;
  private readonly view = new MatchView(this);
  private readonly landscape = matchMedia('(orientation: landscape)');
  private applesHeard: number | undefined;
  /** During the countdown only the latest direction counts, so a stray one can be put right. */
  private turnAfterCountdown: Direction | undefined;

  constructor() {
    super();
    listenForSwipes(this, (direction) => this.steer(direction));
    new KeyListener(this, this.onKey);
    new Subscription(this, () => this.match.changed, this.turnOnceMoving);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.landscape.addEventListener('change', this.pauseIfMoving);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.landscape.removeEventListener('change', this.pauseIfMoving);
  }

  protected override render(): TemplateResult {
    const { state, setup, countdown, isInPlay } = this.match;
    const isWaiting = state.startedAt === undefined;
    const isMoving = isInPlay && !isWaiting && countdown === 0;
    const { tallies } = this.view.services.store.records;
    const best = !this.calm && tallies[snakeCategory(setup.options)]?.bestScore;
    const line = isWaiting && isInPlay ? this.invitation() : undefined;
    return html`
      <game-frame
        heading=${msg('Snake')}
        .figure=${this.calm ? undefined : { label: msg('Score'), value: applesEaten(state) }}
        .keys=${[[ARROW_KEYS, msg('Move')] as const, pauseKey()]}
        ?hidesTools=${!isInPlay}
      >
        <span slot="detail">${best ? msg(str`Best ${best}`) : msg('Eat and grow')}</span>
        <div class="board" tabindex="-1" role="group" aria-label=${msg('Board')}>
          <snake-field
            .state=${state}
            .progress=${this.progress()}
            .follow=${isMoving ? this.follow : undefined}
          ></snake-field>
          <resume-countdown
            class=${countdown > 0 && this.field?.isHeadInTopHalf ? 'low' : ''}
            .seconds=${countdown}
          ></resume-countdown>
        </div>
        <span slot="line">${this.view.renderLine(line)}</span>
        ${this.renderControls()}
      </game-frame>
    `;
  }

  protected override updated(): void {
    const apples = applesEaten(this.match.state);
    if (apples > (this.applesHeard ?? apples)) {
      giveFeedback(this.view.services.store, 'match', (apples - 1) % 5);
      announce(msg(str`Apples ${apples}`));
    }
    this.applesHeard = apples;
  }

  private renderControls(): TemplateResult {
    const names = { up: msg('Up'), right: msg('Right'), down: msg('Down'), left: msg('Left') };
    const key = (direction: Direction): TemplateResult => html`
      <button
        class="button raised ${direction}"
        data-quick="down"
        data-repeats
        aria-label=${names[direction]}
        @click=${() => this.steer(direction)}
      >
        ${icon(arrowIcon)}
      </button>
    `;
    return html`
      ${this.view.renderPauseButton('tools')}
      <div slot="tools" class="pad">${DIRECTIONS.map(key)}</div>
      <button
        slot="tools"
        class="button raised square"
        data-quick
        aria-label=${msg('Restart')}
        @click=${() => this.send('restart')}
      >
        ${icon(restartIcon)}
      </button>
    `;
  }

  private invitation(): string {
    return this.hasTriedToReverse
      ? msg('The snake cannot go backwards. Choose another direction to begin.')
      : msg('Swipe or press a direction to begin.');
  }

  /** Turning the phone turns the field, and with it every direction. */
  private readonly pauseIfMoving = (): void => {
    if (this.match.isInPlay && this.match.state.startedAt !== undefined) this.match.pause();
  };

  private progress(): number {
    const { run, state } = this.match.position;
    if (!this.match.isPlaying || state.steps === 0) return 1;
    return (run.elapsed - (state.startedAt ?? 0)) / run.setup.stepMs - state.steps;
  }

  private readonly follow = (): { state: SnakeState; progress: number } => {
    this.match.tick();
    return { state: this.match.state, progress: this.progress() };
  };

  private steer(direction: Direction): void {
    const { match, field } = this;
    if (!match.isInPlay || !field) return;
    if (match.countdown > 0) {
      this.turnAfterCountdown = direction;
    } else if (!match.play(field.unturned(direction)) && match.state.startedAt === undefined) {
      this.hasTriedToReverse = true;
      giveFeedback(this.view.services.store, 'refuse');
      announce(this.invitation());
    }
  }

  private readonly turnOnceMoving = (): void => {
    const direction = this.turnAfterCountdown;
    if (!direction || this.match.countdown > 0) return;
    this.turnAfterCountdown = undefined;
    this.steer(direction);
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const direction = KEYS[event.code] ?? KEYS[event.key];
    if (!direction || !this.match.isInPlay || isShortcut(event)) return;
    event.preventDefault();
    // A key that is still held from the last game must not start this one.
    if (!event.repeat) this.steer(direction);
  };
}
