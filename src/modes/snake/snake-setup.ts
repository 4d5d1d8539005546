import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAZES } from '../../games/snake/field';
import {
  SNAKE_SIZES,
  SPEEDS,
  type SnakeModeSetup,
  type SnakeOptions,
  snake,
  snakeOptionsSchema,
  snakeSetup,
} from './rules';
import { switchField } from '../../ui/parts/fields';
import { pageStyles } from '../../ui/parts/page';
import { OptionsPage } from '../../ui/parts/setup-page';
import previewCss from '../../ui/styles/preview-page.css?inline';
import './snake-field';

const PREVIEW_SEED = 1;

@customElement('snake-setup')
export class SnakeSetupPage extends OptionsPage<SnakeModeSetup, SnakeOptions> {
  static override styles = pageStyles(previewCss);

  protected readonly mode = snake;
  protected readonly schema = snakeOptionsSchema;

  protected heading(): string {
    return msg('Snake');
  }

  protected content(): TemplateResult {
    const wraps = switchField({
      label: msg('Wrap-around'),
      hint: msg('Leave by one edge and come back by the other.'),
      isOn: this.options.wraps,
      set: (isOn) => this.choose('wraps', isOn),
    });
    return html`
      <snake-field
        aria-hidden="true"
        .state=${snake.game.start(snakeSetup(this.options, PREVIEW_SEED))}
      ></snake-field>
      <section class="card">
        ${this.renderOption('size', msg('Size'), SNAKE_SIZES)}
        ${this.renderOption('speed', msg('Speed'), SPEEDS)}
        ${this.renderOption('maze', msg('Maze'), MAZES)} ${wraps}
      </section>
    `;
  }
}
