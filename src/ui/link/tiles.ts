import { type SVGTemplateResult, type TemplateResult, html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  type Board,
  STONE,
  cellAt,
  faceOf,
  idOf,
  isFrozen,
  isTile,
  placesWhere,
} from '../../games/link/board/board';
import type { Point } from '../../games/link/board/links';
import type { GridView } from '../base/grid-view';
import type { Pictures } from '../base/pictures';
import { styled } from '../base/styled';

/** How a tile stands out; the names are classes in `tiles.css`. */
export type Mark = 'chosen' | 'hinted' | 'taught' | 'blamed';

/** A route round the outside runs this far from the board, in cells: there is no room for one. */
const RING_OFFSET = 0.06;

/** Draws the stones and tiles. Without pictures, tiles lie face down. Its host needs `tiles.css`. */
export function renderTiles(
  board: Board,
  view: GridView,
  pictures: Pictures | undefined,
  markAt: (place: number) => Mark | undefined,
): TemplateResult {
  const idAt = (place: number): number => idOf(cellAt(board, place));
  // In the order of their ids, so that a tile keeps its element and its slide is a transition.
  const tiles = placesWhere(board.cells, isTile).sort((a, b) => idAt(a) - idAt(b));
  const tilesGone = board.cells.length - tiles.length;

  const tile = (place: number): unknown => {
    const cell = cellAt(board, place);
    const kind = !pictures ? 'hidden' : isFrozen(cell) ? 'frozen' : (markAt(place) ?? '');
    return guard([place, cell, kind, pictures], () => {
      const order = idOf(cell) / board.cells.length;
      // What changed last lies on top: a tile above a sliding one would have to be painted again.
      const layer = markAt(place) ? board.cells.length : tilesGone;
      const style = `${view.positionOf(place)}; z-index: ${layer}; --order: ${order}`;
      const face = pictures ? html`<img src=${pictures.url(faceOf(cell))} alt="" />` : nothing;
      return html`<div class="tile ${kind}" data-id=${idOf(cell)} ${styled(style)}>${face}</div>`;
    });
  };
  const stone = (place: number): TemplateResult =>
    html`<div class="tile stone" ${styled(view.positionOf(place))}></div>`;

  return html`${placesWhere(board.cells, (cell) => cell === STONE).map(stone)}
  ${repeat(tiles, idAt, tile)}`;
}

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
