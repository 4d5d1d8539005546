import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { PICTURE_SETS } from '../../core/pictures';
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
import { GridView } from '../../ui/board/grid-view';
import cardsCss from '../../ui/kit/cards.css?inline';
import '../../ui/kit/page-frame';
import { describeSet } from '../../ui/kit/picture-choice';
import { renderRule } from '../../ui/link/rule-names';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { type FreeOptions, dealBoard, freeMode, freeOptionsIn } from './rules';

const SMALLEST_CELL_PX = 34;
/** What the game's frame takes from the screen, with its controls above and below or beside. */
const FRAME_PX = { stacked: { width: 12, height: 200 }, beside: { width: 270, height: 12 } };
const TALLEST_BESIDE_PX = 540;

@customElement('free-setup')
export class FreeSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  @state() private preview: Board | 'failed' | undefined;
  private previewKey = '';
  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'free', freeOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    freeMode(this.services.adviser),
  );
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly box = new ElementSize(this);

  protected override willUpdate(): void {
    void this.dealPreview();
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const sizes = FREE_SIZES.filter((each) => each === options.chosen.size || this.fits(each));
    return html`
      <page-frame preview heading=${msg('Free play')} .action=${this.newGame.action()}>
        ${this.renderPreview()}
        <section class="card">
          ${options.renderChoice('size', msg('Size'), sizes)}
          ${options.renderChoice('difficulty', msg('Difficulty'), DIFFICULTIES)}
          ${options.renderChoice('stones', msg('Stones'), AMOUNTS)}
          ${options.renderChoice('ice', msg('Ice'), AMOUNTS)}
          ${options.renderChoice('timer', msg('Timer'), TIMERS)}
          ${options.renderChoice('rule', msg('Movement'), RULES, { describe: renderRule })}
          ${options.renderChoice('pictures', msg('Pictures'), PICTURE_SETS, {
            describe: (set) => describeSet(set, this.pictureSource),
          })}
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
        .pictures=${preview && this.pictureSource.forGame(pictures)}
      ></board-picture>
    `;
  }

  /** A sample: the game is dealt afresh, so that nobody studies a timed board for free. */
  private async dealPreview(): Promise<void> {
    const { chosen } = this.options;
    const key = [chosen.size, chosen.rule, chosen.stones, chosen.ice, chosen.difficulty].join();
    if (key === this.previewKey) return;
    this.previewKey = key;
    const { random, logError } = this.services.store.platform;
    const board = await dealBoard(chosen, this.services.adviser, random).catch(logError);
    if (key === this.previewKey) this.preview = board ?? 'failed';
  }

  private fits(size: FreeOptions['size']): boolean {
    const { width, height } = this.box.size ?? { width: innerWidth, height: innerHeight };
    const taken =
      width > height && height <= TALLEST_BESIDE_PX ? FRAME_PX.beside : FRAME_PX.stacked;
    const room = { width: width - taken.width, height: height - taken.height };
    return GridView.fitting(parseSize(size), room).cellPx >= SMALLEST_CELL_PX;
  }
}
