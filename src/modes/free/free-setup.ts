import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { type Size, parseSize } from '../../core/size';
import { RULES, type Rule } from '../../games/link/board/movement';
import { DIFFICULTIES } from '../../games/link/deal/difficulties';
import { AMOUNTS, FREE_SIZES, outlineOf } from '../../games/link/deal/free-board';
import { SHAPE_IDS } from '../../games/link/deal/shapes';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { PictureSource, setFor } from '../../ui/kit/look/pictures';
import '../../ui/board/link-board';
import type { GridView } from '../../ui/board/grid-view';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { choiceField } from '../../ui/kit/fields/choice-field';
import groupsCss from '../../ui/kit/fields/field-groups.css?inline';
import { fold } from '../../ui/kit/fields/fold';
import { describeSet } from '../../ui/kit/fields/picture-choice';
import { emoji } from '../../ui/kit/icon';
import { optionName } from '../../ui/kit/words/option-names';
import '../../ui/kit/parts/page-frame';
import { renderRule } from '../../ui/play/link/rule-names';
import { describeShape, shapeName } from '../../ui/play/link/shape-choice';
import { viewInPlay } from '../../ui/play/board-room';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import setupCss from './free-setup.css?inline';
import { PRESETS, presetOf } from './presets';
import { dealBoard, freeMode, freeOptionsIn } from './rules';

/** Zoom serves a small phone up to this size. Larger boards are offered only where they fit. */
const ALWAYS_OFFERED_CELLS = 9 * 16;
const SMALLEST_CELL_PX = 34;

@customElement('free-setup')
export class FreeSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss, groupsCss, setupCss);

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
    return html`
      <page-frame preview heading=${msg('Free play')} .action=${this.newGame.action()}>
        ${this.renderPreview()}
        <section class="card options">${this.renderPresets()} ${this.renderFolds()}</section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderFolds(): TemplateResult[] {
    const { options, pictureSource } = this;
    const { shape, rule, difficulty, timer, pictures } = options.chosen;
    const slides = shape !== 'rectangle' && rule !== 'still';
    const hint = slides ? msg('Tiles that slide may not keep the shape.') : undefined;
    const outline = outlineOf(options.chosen);
    const { isTurned } = this.viewOf(outline);
    const describeRule = (each: Rule): TemplateResult => renderRule(each, isTurned);
    const set = setFor(this.services.store.settings, pictures, { mode: 'free' });
    return [
      fold(msg('Size'), optionName(`${outline.width}x${outline.height}`), this.renderSizes()),
      fold(
        msg('Shape'),
        shapeName(shape),
        options.renderChoice('shape', msg('Shape'), ['rectangle', ...SHAPE_IDS], {
          layout: 'swatches',
          describe: describeShape,
        }),
      ),
      fold(
        msg('Movement'),
        describeRule(rule),
        options.renderChoice('rule', msg('Movement'), RULES, { describe: describeRule, hint }),
      ),
      this.renderSpecialTiles(),
      fold(
        msg('Difficulty'),
        optionName(difficulty),
        options.renderChoice('difficulty', msg('Difficulty'), DIFFICULTIES),
      ),
      fold(msg('Timer'), optionName(timer), options.renderChoice('timer', msg('Timer'), TIMERS)),
      fold(
        msg('Pictures'),
        describeSet(set, pictureSource),
        options.renderPictures(pictures, pictureSource),
      ),
    ];
  }

  private renderSpecialTiles(): TemplateResult {
    const { options } = this;
    const kinds = [
      ['stones', msg('Stones')],
      ['ice', msg('Ice')],
      ['faceDown', msg('Face-down tiles')],
      ['locks', msg('Locks and keys')],
      ['fuses', msg('Fuses')],
    ] as const;
    const [first, ...others] = kinds.filter(([key]) => options.chosen[key] !== 'none');
    // A list of all would grow by a line, and move the choices under the thumb.
    const more = others.length > 0 ? ` +${others.length}` : '';
    return fold(
      msg('Special tiles'),
      first ? first[1] + more : optionName('none'),
      kinds.map(([key, label]) => options.renderChoice(key, label, AMOUNTS)),
    );
  }

  private renderPresets(): TemplateResult {
    return choiceField({
      label: msg('Presets'),
      values: PRESETS,
      chosen: presetOf(this.options.chosen),
      layout: 'pictures',
      describe: (preset) => html`${emoji(preset.emblem)}${preset.name()}`,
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
        .pictures=${preview && this.pictureSource.forGame(pictures, { mode: 'free' })}
      ></link-board>
    `;
  }

  private viewOf(size: Size): GridView {
    return viewInPlay(size, this.box);
  }
}
