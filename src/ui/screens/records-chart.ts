import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { range } from '../../core/lists';
import type { Result } from '../../store/records';
import { formatNumber, formatTimeTaken } from '../base/format';
import { styled } from '../base/styled';

const BARS = 14;

/**
 * The latest results: scores where the mode has them, and else times. Where some were won, the
 * others are hollow. Its host needs `records-chart.css`.
 */
export function recordsChart(recent: readonly Result[]): unknown {
  const results = recent.slice(-BARS);
  if (results.length === 0) return nothing;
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
