import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { begin } from '../../core/run';
import { parseSize } from '../../core/size';
import type { MemoryState } from '../../games/memory/game';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ElementSize } from '../../ui/kit/element-size';
import { formatSeconds } from '../../ui/kit/words/format';
import { PictureSource } from '../../ui/kit/look/pictures';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import '../../ui/kit/parts/page-frame';
import { viewInPlay } from '../../ui/play/board-room';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { LARGEST_CARD_PX } from './card-grid';
import {
  type Limit,
  MEMORY_SIZES,
  MISTAKE_LIMITS,
  type MemoryOptions,
  TIME_LIMITS,
  memory,
  memoryOptionsIn,
  usualLimits,
} from './rules';

@customElement('memory-setup')
export class MemorySetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'memory', memoryOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () => memory);
  private readonly pictureSource = new PictureSource(this, this.services);
  private readonly box = new ElementSize(this);

  protected override render(): TemplateResult {
    const { chosen } = this.options;
    const pictures = this.pictureSource.forGame(chosen.pictures, { mode: 'memory' });
    const { isTurned } = viewInPlay(parseSize(chosen.size), this.box, {
      largestPx: LARGEST_CARD_PX,
    });
    const preview = pictures
      ? html`<card-grid
          picture
          .isTurned=${isTurned}
          .state=${previewOf(chosen)}
          .pictures=${pictures}
        ></card-grid>`
      : html`<div></div>`;
    return html`
      <page-frame preview heading=${msg('Memory')} .action=${this.newGame.action()}>
        ${preview}
        <section class="card">${this.renderFields()}</section>
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private renderFields(): TemplateResult[] {
    const { options } = this;
    const usual = usualLimits(options.chosen.size);
    return [
      options.renderChoice('size', msg('Size'), MEMORY_SIZES, { layout: 'short' }),
      options.renderChoice('seconds', msg('Time limit'), ['auto', 'off', ...TIME_LIMITS], {
        layout: 'short-after-two',
        describe: limitNames(usual.seconds, formatSeconds),
      }),
      options.renderChoice('mistakes', msg('Mistake limit'), ['auto', 'off', ...MISTAKE_LIMITS], {
        layout: 'short-after-two',
        describe: limitNames(usual.mistakes, String),
      }),
      options.renderSwitch(
        'strict',
        msg('Strict'),
        msg('Every miss is a mistake, even one that you could not have avoided.'),
      ),
      options.renderPictures(options.chosen.pictures, this.pictureSource),
    ];
  }
}

/** A game under way, with two pairs found. It is not the game that Start deals. */
function previewOf({ size, pictures }: MemoryOptions): MemoryState {
  const { width, height } = parseSize(size);
  const pairs = (width * height) / 2;
  const cards = range(2 * pairs).map((place) => place % pairs);
  const limits = { limitMs: null, mistakeLimit: null, strict: false };
  const { state } = begin(memory.game, { width, height, cards, pictures, ...limits });
  return { ...state, matched: new Set([0, pairs, 2, pairs + 2]) };
}

function limitNames(usual: number, format: (value: number) => string): (limit: Limit) => string {
  return (limit) => {
    if (limit === 'off') return msg('Off');
    return limit === 'auto' ? msg(str`Usual (${format(usual)})`) : format(limit);
  };
}
