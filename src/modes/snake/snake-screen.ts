import { msg, str } from '@lit/localize';
import arrowIcon from 'icon:chevron-up';
import restartIcon from 'icon:rotate-ccw';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { DIRECTIONS, type Direction } from '../../games/snake/field';
import { type SnakeState, applesEaten } from '../../games/snake/game';
import { type SnakeModeSetup, snakeCategory } from './rules';
import { announce } from '../../ui/base/announcer';
import { cue } from '../../ui/base/feedback';
import { icon } from '../../ui/base/icon';
import { store } from '../../ui/base/store';
import { figure, frame } from '../../ui/play/frame';
import { GameScreen, gameStyles } from '../../ui/play/game-screen';
import { KEYS } from './directions';
import './snake-field';
import type { SnakeField } from './snake-field';
import snakeCss from './snake-screen.css?inline';
import { listenForSwipes } from './swipes';

@customElement('snake-screen')
export class SnakeScreen extends GameScreen<SnakeModeSetup, SnakeState, Direction> {
  static override styles = gameStyles(snakeCss);

  @query('snake-field') private field!: SnakeField | null;
  private applesHeard: number | undefined;

  constructor() {
    super();
    listenForSwipes(this, (direction) => this.steer(direction));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('keydown', this.onKey);
  }

  protected override render(): TemplateResult {
    const { state, setup, leadIn } = this.session;
    const isWaiting = state.startedAt === undefined;
    const isMoving = this.isInPlay && !isWaiting && leadIn === 0;
    const best = store.records.tallies[snakeCategory(setup.options)]?.bestScore;
    return frame({
      heading: msg('Snake'),
      detail: best ? msg(str`Best ${best}`) : msg('Eat and grow'),
      figure: figure(msg('Score'), applesEaten(state)),
      board: html`
        <div class="board" tabindex="-1" role="group" aria-label=${msg('Board')}>
          <snake-field
            .state=${state}
            .progress=${this.progress()}
            .follow=${isMoving ? this.follow : undefined}
          ></snake-field>
          <p
            class="lead-in ${leadIn > 0 && this.field?.isHeadInTopHalf ? 'low' : ''}"
            role="status"
          >
            ${leadIn > 0 ? keyed(leadIn, html`<b>${leadIn}</b>`) : nothing}
          </p>
        </div>
      `,
      line: this.renderLine(isWaiting ? msg('Swipe or press a direction to begin.') : undefined),
      tools: this.renderControls(),
      hidesTools: !this.isInPlay,
    });
  }

  protected override updated(): void {
    const apples = applesEaten(this.session.state);
    if (apples > (this.applesHeard ?? apples)) {
      cue('match', (apples - 1) % 5);
      announce(msg(str`Apples ${apples}`));
    }
    this.applesHeard = apples;
  }

  private renderControls(): TemplateResult {
    const names = { up: msg('Up'), right: msg('Right'), down: msg('Down'), left: msg('Left') };
    // The pad answers as the thumb lands. Its click is for keyboards and screen readers.
    const key = (direction: Direction): TemplateResult => html`
      <button
        class="button raised ${direction}"
        aria-label=${names[direction]}
        @pointerdown=${() => this.steer(direction)}
        @click=${(event: MouseEvent) => event.detail === 0 && this.steer(direction)}
      >
        ${icon(arrowIcon)}
      </button>
    `;
    return html`
      ${this.renderPauseButton()}
      <div class="pad">${DIRECTIONS.map(key)}</div>
      <button
        class="button raised square"
        data-quick="within"
        aria-label=${msg('Restart')}
        @click=${() => this.send('restart')}
      >
        ${icon(restartIcon)}
      </button>
    `;
  }

  private progress(): number {
    const { run, state } = this.session.position;
    if (!this.session.isPlaying || state.steps === 0) return 1;
    return (run.elapsed - (state.startedAt ?? 0)) / run.setup.stepMs - state.steps;
  }

  private readonly follow = (): { state: SnakeState; progress: number } => {
    this.session.tick();
    return { state: this.session.state, progress: this.progress() };
  };

  private steer(direction: Direction): void {
    if (this.isInPlay && this.field) this.session.play(this.field.unturned(direction));
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const direction = KEYS[event.code] ?? KEYS[event.key];
    if (!direction || !this.isInPlay || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.steer(direction);
  };
}
