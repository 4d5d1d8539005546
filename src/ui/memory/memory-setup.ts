import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PICTURE_SETS } from '../../core/pictures';
import type { MemorySetup } from '../../games/memory/game';
import {
  type Limit,
  MEMORY_SIZES,
  MISTAKE_LIMITS,
  type MemoryOptions,
  TIME_LIMITS,
  memory,
  memoryOptionsSchema,
  usualLimits,
} from '../../games/memory/mode';
import { formatSeconds } from '../base/format';
import { switchField } from '../parts/fields';
import { describeSet } from '../parts/picture-choice';
import { OptionsPage } from '../parts/setup-page';

@customElement('memory-setup')
export class MemorySetupPage extends OptionsPage<MemorySetup, MemoryOptions> {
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
    return html`
      <section class="card">
        ${this.renderOption('size', msg('Size'), MEMORY_SIZES)}
        ${this.renderOption('seconds', msg('Time limit'), ['auto', 'off', ...TIME_LIMITS], seconds)}
        ${this.renderOption('mistakes', msg('Mistake limit'), ['auto', 'off', ...MISTAKE_LIMITS], mistakes)}
        ${strict} ${this.renderOption('pictures', msg('Pictures'), PICTURE_SETS, describeSet)}
      </section>
    `;
  }
}

function limitNames(usual: number, format: (value: number) => string): (limit: Limit) => string {
  return (limit) => {
    if (limit === 'off') return msg('Off');
    return limit === 'auto' ? msg(str`Usual (${format(usual)})`) : format(limit);
  };
}
