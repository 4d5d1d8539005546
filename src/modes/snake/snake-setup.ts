import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { begin } from '../../core/run';
import { MAZES } from '../../games/snake/field';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { viewInPlay } from '../../ui/play/board-room';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { snakeOptionName } from './option-names';
import { SNAKE_SIZES, SPEEDS, snake, snakeOptionsIn, snakeSetup } from './rules';
import './snake-field';

const PREVIEW_SEED = 1;

@customElement('snake-setup')
export class SnakeSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'snake', snakeOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () => snake);
  private readonly box = new ElementSize(this);

  protected override render(): TemplateResult {
    const { options } = this;
    const { state } = begin(snake.game, snakeSetup(options.chosen, PREVIEW_SEED));
    const { isTurned } = viewInPlay(state.setup.field, this.box, { hasLane: false });
    const named = { describe: snakeOptionName };
    return html`
      <page-frame preview heading=${msg('Snake')} .action=${this.newGame.action()}>
        <snake-field picture aria-hidden="true" .isTurned=${isTurned} .state=${state}></snake-field>
        <section class="card">
          ${options.renderChoice('size', msg('Size'), SNAKE_SIZES)}
          ${options.renderChoice('speed', msg('Speed'), SPEEDS, named)}
          ${options.renderChoice('maze', msg('Maze'), MAZES, named)}
          ${options.renderSwitch('wraps', msg('Wrap-around'), msg('Leave by one edge and come back by the other.'))}
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }
}
