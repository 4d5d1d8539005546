import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { PICTURE_SETS } from '../../core/pictures';
import { parseSize } from '../../core/size';
import type { MemorySetup, MemoryState } from '../../games/memory/game';
import {
  type Limit,
  MEMORY_SIZES,
  MISTAKE_LIMITS,
  type MemoryOptions,
  TIME_LIMITS,
  memory,
  memoryOptionsSchema,
  usualLimits,
} from './rules';
import { formatSeconds } from '../../ui/base/format';
import { picturesNow, preferredSet } from '../../ui/base/pictures';
import { switchField } from '../../ui/parts/fields';
import { pageStyles } from '../../ui/parts/page';
import { describeSet } from '../../ui/parts/picture-choice';
import { OptionsPage } from '../../ui/parts/setup-page';
import previewCss from '../../ui/styles/preview-page.css?inline';
import './card-grid';
import setupCss from './memory-setup.css?inline';

@customElement('memory-setup')
export class MemorySetupPage extends OptionsPage<MemorySetup, MemoryOptions> {
  static override styles = pageStyles(previewCss, setupCss);

  protected readonly mode = memory;
  protected readonly schema = memoryOptionsSchema;

  protected heading(): string {
    return msg('Memory');
  }

  protected content(): TemplateResult {
    const usual = usualLimits(this.options.size);
    const seconds = limitNames(usual.seconds, formatSeconds);
    const mistakes = limitNames(usual.mistakes, String);
    const strict = switchField({
      label: msg('Strict'),
      hint: msg('Every miss is a mistake, even one that you could not have avoided.'),
      isOn: this.options.strict,
      set: (isOn) => this.choose('strict', isOn),
    });
    const pictures = picturesNow(preferredSet(this.options.pictures));
    return html`
      ${pictures ? html`<card-grid readOnly .state=${previewOf(this.options)} .pictures=${pictures}></card-grid>` : html`<div></div>`}
      <section class="card">
        <div class="sizes">${this.renderOption('size', msg('Size'), MEMORY_SIZES)}</div>
        <div class="limits">
          ${this.renderOption('seconds', msg('Time limit'), ['auto', 'off', ...TIME_LIMITS], seconds)}
          ${this.renderOption('mistakes', msg('Mistake limit'), ['auto', 'off', ...MISTAKE_LIMITS], mistakes)}
        </div>
        ${strict} ${this.renderOption('pictures', msg('Pictures'), PICTURE_SETS, describeSet)}
      </section>
    `;
  }
}

/** A game under way, with two pairs found. It is not the game that Start deals. */
function previewOf({ size, pictures }: MemoryOptions): MemoryState {
  const { width, height } = parseSize(size);
  const pairs = (width * height) / 2;
  const cards = range(2 * pairs).map((place) => place % pairs);
  const limits = { limitMs: null, mistakeLimit: null, strict: false };
  const state = memory.game.start({ width, height, cards, pictures, ...limits });
  return { ...state, matched: new Set([0, pairs, 2, pairs + 2]) };
}

function limitNames(usual: number, format: (value: number) => string): (limit: Limit) => string {
  return (limit) => {
    if (limit === 'off') return msg('Off');
    return limit === 'auto' ? msg(str`Usual (${format(usual)})`) : format(limit);
  };
}
