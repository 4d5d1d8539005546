import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { PICTURE_SETS } from '../../core/pictures';
import { randomSeed } from '../../core/random';
import { parseSize } from '../../core/size';
import type { Board } from '../../games/link/board';
import { DIFFICULTIES } from '../../games/link/dealer';
import { AMOUNTS, FREE_SIZES } from '../../games/link/free-board';
import { fullLayout } from '../../games/link/layout';
import { type FreeOptions, type FreeSetup, freeOptionsSchema } from '../../games/link/modes/free';
import { RULES } from '../../games/link/movement';
import { GridView } from '../base/grid-view';
import { picturesNow, preferredSet } from '../base/pictures';
import { Room } from '../base/room';
import { store } from '../base/store';
import { pageStyles } from '../parts/page';
import { describeSet } from '../parts/picture-choice';
import { OptionsPage } from '../parts/setup-page';
import previewCss from '../styles/preview-page.css?inline';
import './board-picture';
import { freePlay } from './free';
import { renderRule } from './rule-names';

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
    const board = await adviser.ask('dealFreeBoard', this.options, randomSeed(random));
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
