import { msg, str } from '@lit/localize';
import starIcon from 'icon:star';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../../core/lists';
import type { RecordedGame } from '../../../store/formats/records';
import { trendOf } from '../../../store/trend';
import { AppElement, stylesFrom } from '../../kit/element';
import { formatTimeTaken } from '../../kit/words/format';
import { icon } from '../../kit/icon';
import { locale } from '../../kit/words/locale';
import { styled } from '../../kit/styled';
import type { RecordLine } from '../mode-guide';
import { type Bar, type Measure, barsOf, bestOf, measureFor } from './chart-measures';
import chartCss from './records-chart.css?inline';
import { trendInWords } from './trend-words';

const BARS = 14;

const dayOf = ({ endedAt }: RecordedGame): string =>
  new Date(endedAt).toLocaleDateString(locale(), { month: 'short', day: 'numeric' });

/** A line's latest results. Where some were won, the others are hollow. */
@customElement('records-chart')
export class RecordsChart extends AppElement {
  static override styles = stylesFrom(chartCss);

  @property({ attribute: false }) line!: RecordLine;

  protected override render(): unknown {
    const { recent } = this.line;
    const measure = measureFor(this.line);
    const bars = barsOf(recent, measure).slice(-BARS);
    if (bars.length === 0) return nothing;
    const best = bestOf(bars, measure);
    const shown = ({ value }: Bar): string => measure.format(value);
    const step = measure.step(Math.max(...bars.map(({ value }) => value)));
    const hasWin = bars.some(({ result }) => result.won);
    const renderBar = (bar: Bar): TemplateResult => html`
      <i
        class="filled ${hasWin && !bar.result.won ? 'lost' : ''} ${bar === best ? 'best' : ''}"
        ${styled(`height: ${(50 * bar.value) / step}%`)}
        >${bar === best ? icon(starIcon) : nothing}</i
      >
    `;
    const days = new Set([0, bars.length - 1].map((index) => dayOf(itemAt(bars, index).result)));
    return html`
      <figure>
        <figcaption class="soft">
          ${measure.title()}
          ${best && html`<b class="filled">${icon(starIcon)} ${msg(str`Best shown: ${shown(best)}`)}</b>`}
        </figcaption>
        <div class="chart" role="img" aria-label=${bars.map(shown).join('; ')}>
          <div class="scale soft">
            ${[2, 1, 0].map((line) => html`<span>${measure.format(line * step)}</span>`)}
          </div>
          <div class="bars">${bars.map(renderBar)}</div>
          <div class="days soft" ${styled(`min-width: ${(100 * bars.length) / BARS}%`)}>
            ${[...days].map((day) => html`<span>${day}</span>`)}
          </div>
        </div>
        <div class="spoken">${renderTable(bars, measure, best)}</div>
      </figure>
      <p class="trend">${trendInWords(trendOf(recent))}</p>
    `;
  }
}

function renderTable(
  bars: readonly Bar[],
  measure: Measure,
  best: Bar | undefined,
): TemplateResult {
  const hasWin = bars.some(({ result }) => result.won);
  const row = (bar: Bar): TemplateResult => {
    const { result, value } = bar;
    const notes = [
      hasWin && (result.won ? msg('Won', { id: 'wonGame' }) : msg('Not won')),
      bar === best && msg('Best'),
    ];
    return html`
      <tr>
        <th scope="row">${dayOf(result)}</th>
        ${measure.column && html`<td>${measure.format(value)}</td>`}
        <td>${formatTimeTaken(result.timeMs)}</td>
        <td>${notes.filter(Boolean).join(' · ')}</td>
      </tr>
    `;
  };
  const columns = [
    msg('Date'),
    ...(measure.column ? [measure.column()] : []),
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
        ${bars.map(row)}
      </tbody>
    </table>
  `;
}
