import { type SVGTemplateResult, type TemplateResult, html, svg } from 'lit';
import type { Point } from '../../games/link/board/links';
import type { GridView } from './grid-view';

/** A route round the outside runs this far from the board, in cells: there is no room for one. */
const RING_OFFSET = 0.06;

export function renderRoute(route: readonly Point[], view: GridView): TemplateResult {
  const onScreen = (value: number, count: number): number =>
    Math.max(-RING_OFFSET, Math.min(value + 0.5, count + RING_OFFSET));
  const points = route
    .map((point) => view.show(point))
    .map(([x, y]) => `${onScreen(x, view.columns)},${onScreen(y, view.rows)}`)
    .join(' ');
  const line = (kind: string): SVGTemplateResult =>
    svg`<polyline class=${kind} points=${points} />`;
  return html`<svg class="route" viewBox="0 0 ${view.columns} ${view.rows}">
    ${line('edge')}${line('core')}
  </svg>`;
}
