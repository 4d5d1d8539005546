import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { type Size, parseSize } from '../../core/size';
import { RULES } from '../../games/link/board/movement';
import { DIFFICULTIES } from '../../games/link/deal/difficulties';
import { AMOUNTS, FREE_SIZES, outlineOf } from '../../games/link/deal/free-board';
import { SHAPE_IDS } from '../../games/link/deal/shapes';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { PictureSource } from '../../ui/kit/look/pictures';
import '../../ui/board/link-board';
import type { GridView } from '../../ui/board/grid-view';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { choiceField } from '../../ui/kit/fields/choice-field';
import { optionName } from '../../ui/kit/words/option-names';
import '../../ui/kit/parts/page-frame';
import { renderRule } from '../../ui/play/link/rule-names';
import { viewInPlay } from '../../ui/play/board-room';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { PRESETS, presetOf } from './presets';
import { dealBoard, freeMode, freeOptionsIn } from './rules';
import { describeShape } from './shape-choice';

/** Zoom serves a small phone up to this size. Larger boards are offered only where they fit. */
const ALWAYS_OFFERED_CELLS = 9 * 16;
const SMALLEST_CELL_PX = 34;

@customElement('free-setup')
export class FreeSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'free', freeOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    freeMode(this.services.thinker),
  );
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly box = new ElementSize(this);

  /** A sample: the game is dealt afresh, so that nobody studies a timed board for free. */
  private readonly preview = new Task(this, {
    args: () => {
      const { size, shape, rule, stones, ice, faceDown, locks, fuses, difficulty } =
        this.options.chosen;
      return [size, shape, rule, stones, ice, faceDown, locks, fuses, difficulty];
    },
    task: (_, { signal }) => {
      const { thinker, store } = this.services;
      const urgency = { signal, inBackground: true };
      return dealBoard(this.options.chosen, thinker, store.platform.random, urgency);
    },
    onError: (error) => {
      if (this.isConnected) this.services.store.platform.logError(error);
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.preview.abort();
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const { shape, rule, pictures } = options.chosen;
    const slides = shape !== 'rectangle' && rule !== 'still';
    const hint = slides ? msg('Tiles that slide may not keep the shape.') : undefined;
    const { isTurned } = this.viewOf(outlineOf(options.chosen));
    return html`
      <page-frame preview heading=${msg('Free play')} .action=${this.newGame.action()}>
        ${this.renderPreview()}
        <section class="card">
          ${this.renderPresets()} ${this.renderSizes()}
          ${options.renderChoice('difficulty', msg('Difficulty'), DIFFICULTIES)}
          ${options.renderChoice('stones', msg('Stones'), AMOUNTS)}
          ${options.renderChoice('ice', msg('Ice'), AMOUNTS)}
          ${options.renderChoice('faceDown', msg('Face-down tiles'), AMOUNTS)}
          ${options.renderChoice('locks', msg('Locks and keys'), AMOUNTS)}
          ${options.renderChoice('fuses', msg('Fuses'), AMOUNTS)}
          ${options.renderChoice('timer', msg('Timer'), TIMERS)}
          ${options.renderChoice('rule', msg('Movement'), RULES, { describe: (rule) => renderRule(rule, isTurned) })}
          ${options.renderChoice('shape', msg('Shape'), ['rectangle', ...SHAPE_IDS], { layout: 'swatches', describe: describeShape, hint })}
          ${options.renderPictures(pictures, this.pictureSource)}
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderPresets(): TemplateResult {
    return choiceField({
      label: msg('Presets'),
      values: PRESETS,
      chosen: presetOf(this.options.chosen),
      describe: (preset) => preset.name(),
      choose: (preset) => this.services.store.rememberOptions('free', { ...preset.options }),
    });
  }

  /** A shape has a size of its own, so choosing a size also chooses the rectangle. */
  private renderSizes(): TemplateResult {
    const { size, shape } = this.options.chosen;
    const fits = (each: Size): boolean =>
      each.width * each.height <= ALWAYS_OFFERED_CELLS ||
      this.viewOf(each).cellPx >= SMALLEST_CELL_PX;
    return choiceField({
      label: msg('Size'),
      values: FREE_SIZES.filter((each) => each === size || fits(parseSize(each))),
      chosen: shape === 'rectangle' ? size : undefined,
      describe: optionName,
      choose: (each) =>
        this.services.store.rememberOptions('free', { size: each, shape: 'rectangle' }),
    });
  }

  private renderPreview(): TemplateResult {
    const preview = this.preview.value?.board;
    const { pictures } = this.options.chosen;
    const outline = outlineOf(this.options.chosen);
    if (this.preview.error) {
      return html`<p class="card centred warning" role="status">
        ${msg('The preview could not be dealt.')}
      </p>`;
    }
    return html`
      <link-board
        picture
        role="img"
        aria-label=${msg('Preview of the board')}
        .board=${preview ?? outline}
        ?turned=${this.viewOf(outline).isTurned}
        .pictures=${preview && this.pictureSource.forGame(pictures, undefined, 'free')}
      ></link-board>
    `;
  }

  private viewOf(size: Size): GridView {
    return viewInPlay(size, this.box);
  }
}
