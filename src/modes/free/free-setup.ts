import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { FACES_PER_SET, PICTURE_SETS } from '../../core/pictures';
import { randomSeed } from '../../core/random';
import { parseSize } from '../../core/size';
import type { Board } from '../../games/link/board/board';
import { DIFFICULTIES } from '../../games/link/deal/dealer';
import { AMOUNTS, FREE_SIZES } from '../../games/link/deal/free-board';
import { fullLayout } from '../../games/link/deal/layout';
import { type FreeOptions, type FreeSetup, freeOptionsSchema } from './rules';
import { RULES } from '../../games/link/board/movement';
import { GridView } from '../../ui/base/grid-view';
import { picturesNow, preferredSet } from '../../ui/base/pictures';
import { Room } from '../../ui/base/room';
import { store } from '../../ui/base/store';
import { pageStyles } from '../../ui/parts/page';
import { describeSet } from '../../ui/parts/picture-choice';
import { OptionsPage } from '../../ui/parts/setup-page';
import previewCss from '../../ui/styles/preview-page.css?inline';
import '../../ui/link/board-picture';
import { freePlay } from './presentation';
import { renderRule } from '../../ui/link/rule-names';

const SMALLEST_CELL_PX = 34;
/** What the game's frame takes from the screen, with its controls above and below or beside. */
const FRAME_PX = { stacked: { width: 12, height: 200 }, beside: { width: 270, height: 12 } };
const TALLEST_BESIDE_PX = 540;

@customElement('free-setup')
export class FreeSetupPage extends OptionsPage<FreeSetup, FreeOptions> {
  static override styles = pageStyles(previewCss);

  protected readonly mode = freePlay;
  protected readonly schema = freeOptionsSchema;
  private readonly room = new Room(this);
  @state() private preview: Board | undefined;
  private previewKey = '';

  protected override willUpdate(): void {
    void this.dealPreview();
  }

  protected heading(): string {
    return msg('Free play');
  }

  protected content(): TemplateResult {
    const { size, pictures } = this.options;
    const sizes = FREE_SIZES.filter((each) => each === size || this.fits(each));
    return html`
      <board-picture
        role="img"
        aria-label=${msg('Preview of the board')}
        .board=${this.preview ?? fullLayout(parseSize(size))}
        .pictures=${this.preview && picturesNow(preferredSet(pictures))}
      ></board-picture>
      <section class="card">
        ${this.renderOption('size', msg('Size'), sizes)}
        ${this.renderOption('difficulty', msg('Difficulty'), DIFFICULTIES)}
        ${this.renderOption('stones', msg('Stones'), AMOUNTS)}
        ${this.renderOption('ice', msg('Ice'), AMOUNTS)}
        ${this.renderOption('timer', msg('Timer'), TIMERS)}
        ${this.renderOption('rule', msg('Movement'), RULES, (rule) => renderRule(rule))}
        ${this.renderOption('pictures', msg('Pictures'), PICTURE_SETS, describeSet)}
      </section>
    `;
  }

  /** A sample: the game is dealt afresh, so that nobody studies a timed board for free. */
  private async dealPreview(): Promise<void> {
    const { size, rule, stones, ice, difficulty } = this.options;
    const key = [size, rule, stones, ice, difficulty].join();
    if (key === this.previewKey) return;
    this.previewKey = key;
    const { adviser, random } = store.platform;
    const board = await adviser.ask(
      'dealFreeBoard',
      this.options,
      FACES_PER_SET,
      randomSeed(random),
    );
    if (key === this.previewKey) this.preview = board;
  }

  private fits(size: FreeOptions['size']): boolean {
    const { width, height } = this.room.size ?? { width: innerWidth, height: innerHeight };
    const taken =
      width > height && height <= TALLEST_BESIDE_PX ? FRAME_PX.beside : FRAME_PX.stacked;
    const room = { width: width - taken.width, height: height - taken.height };
    return GridView.fitting(parseSize(size), room).cellPx >= SMALLEST_CELL_PX;
  }
}
