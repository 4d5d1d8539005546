import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { Result } from '../../store/formats/records';
import { trendOf } from '../../store/trend';
import { AppElement, stylesFrom } from '../base/element';
import { formatNumber, formatTimeTaken } from '../base/format';
import { icon } from '../base/icon';
import { locale } from '../base/locale';
import { styled } from '../base/styled';
import { scoreStep, timeStepMs } from './chart-scale';
import chartCss from './records-chart.css?inline';
import { trendInWords } from './trend-words';

const BARS = 14;

/** What a chart's bars stand for. */
interface Measure {
  title(): string;
  valueOf(result: Result): number;
  format(value: number): string;
  step(highest: number): number;
  /** Best first. It leaves out the results that cannot be the best. */
  ranked(results: readonly Result[]): Result[];
}

const SCORES: Measure = {
  title: () => msg('Recent scores'),
  valueOf: ({ score }) => score ?? 0,
  format: formatNumber,
  step: scoreStep,
  ranked: (results) =>
    results.filter(({ score }) => score).sort((a, b) => (b.score ?? 0) - (a.score ?? 0)),
};

const TIMES: Measure = {
  title: () => msg('Recent times'),
  valueOf: ({ timeMs }) => timeMs,
  format: formatTimeTaken,
  step: timeStepMs,
  ranked: (results) => results.filter(({ won }) => won).sort((a, b) => a.timeMs - b.timeMs),
};

const dayOf = ({ endedAt }: Result): string =>
  new Date(endedAt).toLocaleDateString(locale(), { month: 'short', day: 'numeric' });

/**
 * The latest results: scores where they have them, and else times. Where some were won, the
 * others are hollow.
 */
@customElement('records-chart')
export class RecordsChart extends AppElement {
  static override styles = stylesFrom(chartCss);

  /** At least one, oldest first. */
  @property({ attribute: false }) recent: readonly Result[] = [];

  protected override render(): TemplateResult {
    const results = this.recent.slice(-BARS);
    const measure = results.some(({ score }) => score !== undefined) ? SCORES : TIMES;
    const [best] = measure.ranked(results);
    const shown = (result: Result): string => measure.format(measure.valueOf(result));
    const step = measure.step(Math.max(...results.map((result) => measure.valueOf(result))));
    const hasWin = results.some(({ won }) => won);
    const bar = (result: Result): TemplateResult => html`
      <i
        class="filled ${hasWin && !result.won ? 'lost' : ''} ${result === best ? 'best' : ''}"
        ${styled(`height: ${(50 * measure.valueOf(result)) / step}%`)}
        >${result === best ? icon(starIcon) : nothing}</i
      >
    `;
    const days = new Set([itemAt(results, 0), itemAt(results, results.length - 1)].map(dayOf));
    return html`
      <figure>
        <figcaption class="soft">
          ${measure.title()}
          ${best && html`<b class="filled">${icon(starIcon)} ${msg(str`Best shown: ${shown(best)}`)}</b>`}
        </figcaption>
        <div class="chart" role="img" aria-label=${results.map(shown).join('; ')}>
          <div class="scale soft">
            ${[2, 1, 0].map((line) => html`<span>${measure.format(line * step)}</span>`)}
          </div>
          <div class="bars">${results.map(bar)}</div>
          <div class="days soft" ${styled(`min-width: ${(100 * results.length) / BARS}%`)}>
            ${[...days].map((day) => html`<span>${day}</span>`)}
          </div>
        </div>
        <div class="spoken">${renderTable(results, measure, best)}</div>
      </figure>
      <p class="trend">${trendInWords(trendOf(this.recent))}</p>
    `;
  }
}

function renderTable(
  results: readonly Result[],
  measure: Measure,
  best: Result | undefined,
): TemplateResult {
  const hasWin = results.some(({ won }) => won);
  const row = (result: Result): TemplateResult => {
    const notes = [
      hasWin && (result.won ? msg('Won', { id: 'wonGame' }) : msg('Not won')),
      result === best && msg('Best'),
    ];
    return html`
      <tr>
        <th scope="row">${dayOf(result)}</th>
        ${measure === SCORES ? html`<td>${formatNumber(result.score ?? 0)}</td>` : nothing}
        <td>${formatTimeTaken(result.timeMs)}</td>
        <td>${notes.filter(Boolean).join(' · ')}</td>
      </tr>
    `;
  };
  const columns = [
    msg('Date'),
    ...(measure === SCORES ? [msg('Score')] : []),
    msg('Time'),
    msg('Result'),
  ];
  return html`
    <table aria-label=${measure.title()}>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${results.map(row)}
      </tbody>
    </table>
  `;
}
