import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { parseSize } from '../../core/size';
import type { Board } from '../../games/link/board/board';
import { RULES } from '../../games/link/board/movement';
import { DIFFICULTIES } from '../../games/link/deal/dealer';
import { AMOUNTS, FREE_SIZES } from '../../games/link/deal/free-board';
import { fullLayout } from '../../games/link/deal/layout';
import { watchServices } from '../../ui/base/context';
import { AppElement, stylesFrom } from '../../ui/base/element';
import { ElementSize } from '../../ui/base/element-size';
import { PictureSource } from '../../ui/base/pictures';
import '../../ui/board/board-picture';
import type { GridView } from '../../ui/board/grid-view';
import cardsCss from '../../ui/kit/cards.css?inline';
import '../../ui/kit/page-frame';
import { renderRule } from '../../ui/link/rule-names';
import { viewInPlay } from '../../ui/play/board-room';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { type FreeOptions, dealBoard, freeMode, freeOptionsIn } from './rules';

const SMALLEST_CELL_PX = 34;

@customElement('free-setup')
export class FreeSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  @state() private preview: Board | 'failed' | undefined;
  private previewKey = '';
  private previewing: AbortController | undefined;
  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'free', freeOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    freeMode(this.services.adviser),
  );
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly box = new ElementSize(this);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.previewing?.abort();
  }

  protected override willUpdate(): void {
    void this.dealPreview();
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const { size, pictures } = options.chosen;
    const { isTurned } = this.viewOf(size);
    const sizes = FREE_SIZES.filter(
      (each) => each === size || this.viewOf(each).cellPx >= SMALLEST_CELL_PX,
    );
    return html`
      <page-frame preview heading=${msg('Free play')} .action=${this.newGame.action()}>
        ${this.renderPreview()}
        <section class="card">
          ${options.renderChoice('size', msg('Size'), sizes)}
          ${options.renderChoice('difficulty', msg('Difficulty'), DIFFICULTIES)}
          ${options.renderChoice('stones', msg('Stones'), AMOUNTS)}
          ${options.renderChoice('ice', msg('Ice'), AMOUNTS)}
          ${options.renderChoice('timer', msg('Timer'), TIMERS)}
          ${options.renderChoice('rule', msg('Movement'), RULES, { describe: (rule) => renderRule(rule, isTurned) })}
          ${options.renderPictures(pictures, this.pictureSource)}
        </section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderPreview(): TemplateResult {
    const { preview } = this;
    const { size, pictures } = this.options.chosen;
    if (preview === 'failed') {
      return html`<p class="card centred warning" role="status">
        ${msg('The preview could not be dealt.')}
      </p>`;
    }
    return html`
      <board-picture
        role="img"
        aria-label=${msg('Preview of the board')}
        .board=${preview ?? fullLayout(parseSize(size))}
        ?turned=${this.viewOf(size).isTurned}
        .pictures=${preview && this.pictureSource.forGame(pictures, undefined, 'free')}
      ></board-picture>
    `;
  }

  /** A sample: the game is dealt afresh, so that nobody studies a timed board for free. */
  private async dealPreview(): Promise<void> {
    const { chosen } = this.options;
    const key = [chosen.size, chosen.rule, chosen.stones, chosen.ice, chosen.difficulty].join();
    if (key === this.previewKey) return;
    this.previewKey = key;
    this.previewing?.abort();
    const { signal } = (this.previewing = new AbortController());
    const { adviser, store } = this.services;
    try {
      const urgency = { signal, inBackground: true };
      this.preview = (await dealBoard(chosen, adviser, store.platform.random, urgency)).board;
    } catch (error) {
      if (signal.aborted) return;
      store.platform.logError(error);
      this.preview = 'failed';
    }
  }

  private viewOf(size: FreeOptions['size']): GridView {
    return viewInPlay(parseSize(size), this.box);
  }
}
