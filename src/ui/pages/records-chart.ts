import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../core/lists';
import type { Result } from '../../store/formats/records';
import { AppElement, stylesFrom } from '../base/element';
import { formatNumber, formatTimeTaken } from '../base/format';
import { styled } from '../base/styled';
import chartCss from './records-chart.css?inline';

const BARS = 14;

/**
 * The latest results: scores where the mode has them, and else times. Where some were won, the
 * others are hollow.
 */
@customElement('records-chart')
export class RecordsChart extends AppElement {
  static override styles = stylesFrom(chartCss);

  @property({ attribute: false }) recent: readonly Result[] = [];

  protected override render(): TemplateResult {
    const results = this.recent.slice(-BARS);
    const isScored = results.some(({ score }) => score !== undefined);
    const hasWin = results.some(({ won }) => won);
    const format = isScored ? formatNumber : formatTimeTaken;
    const valueOf = (result: Result): number => (isScored ? (result.score ?? 0) : result.timeMs);
    const highest = Math.max(...results.map(valueOf));
    const title = isScored ? msg('Recent scores') : msg('Recent times');
    const bar = (result: Result): TemplateResult =>
      html`<i
        class=${hasWin && !result.won ? 'lost' : ''}
        ${styled(`height: ${(valueOf(result) / (highest || 1)) * 100}%`)}
      ></i>`;
    const slot = (index: number): TemplateResult => {
      const result = results[index];
      return html`<span>${result && bar(result)}</span>`;
    };
    return html`
      <figure>
        <figcaption class="soft">${title}</figcaption>
        <div class="chart" role="img" aria-label=${results.map(valueOf).map(format).join('; ')}>
          ${range(BARS).map(slot)}
        </div>
      </figure>
    `;
  }
}
