import { msg, str } from '@lit/localize';
import arrowIcon from 'icon:chevron-up';
import restartIcon from 'icon:rotate-ccw';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Match } from '../../core/match';
import { DIRECTIONS, type Direction } from '../../games/snake/field';
import { type SnakeState, applesEaten } from '../../games/snake/game';
import { announce } from '../../ui/base/announcer';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { giveFeedback } from '../../ui/base/feedback';
import { icon } from '../../ui/base/icon';
import { KeyListener } from '../../ui/base/key-listener';
import '../../ui/play/game-frame';
import screenCss from '../../ui/play/game-screen.css?inline';
import { MatchView } from '../../ui/play/match-view';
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

  @query('snake-field') private field!: SnakeField | null;
  private readonly view = new MatchView(this);
  private applesHeard: number | undefined;

  constructor() {
    super();
    listenForSwipes(this, (direction) => this.steer(direction));
    new KeyListener(this, this.onKey);
  }

  protected override render(): TemplateResult {
    const { state, setup, countdown, isInPlay } = this.match;
    const isWaiting = state.startedAt === undefined;
    const isMoving = isInPlay && !isWaiting && countdown === 0;
    const { tallies } = this.view.services.store.records;
    const best = tallies[snakeCategory(setup.options)]?.bestScore;
    const line = isWaiting ? msg('Swipe or press a direction to begin.') : undefined;
    return html`
      <game-frame
        heading=${msg('Snake')}
        .figure=${{ label: msg('Score'), value: applesEaten(state) }}
        ?hidesTools=${!isInPlay}
      >
        <span slot="detail">${best ? msg(str`Best ${best}`) : msg('Eat and grow')}</span>
        <div class="board" tabindex="-1" role="group" aria-label=${msg('Board')}>
          <snake-field
            .state=${state}
            .progress=${this.progress()}
            .follow=${isMoving ? this.follow : undefined}
          ></snake-field>
          <p
            class="countdown ${countdown > 0 && this.field?.isHeadInTopHalf ? 'low' : ''}"
            role="status"
          >
            ${countdown > 0 ? keyed(countdown, html`<b>${countdown}</b>`) : nothing}
          </p>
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
      ${this.view.renderPauseButton('tools')}
      <div slot="tools" class="pad">${DIRECTIONS.map(key)}</div>
      <button
        slot="tools"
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
    const { run, state } = this.match.position;
    if (!this.match.isPlaying || state.steps === 0) return 1;
    return (run.elapsed - (state.startedAt ?? 0)) / run.setup.stepMs - state.steps;
  }

  private readonly follow = (): { state: SnakeState; progress: number } => {
    this.match.tick();
    return { state: this.match.state, progress: this.progress() };
  };

  private steer(direction: Direction): void {
    if (this.match.isInPlay && this.field) this.match.play(this.field.unturned(direction));
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const direction = KEYS[event.code] ?? KEYS[event.key];
    if (!direction || !this.match.isInPlay || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    this.steer(direction);
  };
}
