import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  type Board,
  type Pair,
  STONE,
  cellAt,
  faceOf,
  idOf,
  isFrozen,
  isTile,
  placesWhere,
} from '../../games/link/board/board';
import type { Point } from '../../games/link/board/links';
import { AppElement, stylesFrom } from '../base/element';
import { animate } from '../base/motion';
import type { Pictures } from '../base/pictures';
import { styled } from '../base/styled';
import tilesCss from './board-tiles.css?inline';
import { type Clear, playClear } from './clear-effect';
import clearEffectCss from './clear-effect.css?inline';
import type { GridView } from './grid-view';
import { renderRoute } from './route-line';

/** How a tile stands out; the names are classes in `board-tiles.css`. */
export type Mark = 'chosen' | 'hinted' | 'taught' | 'wrong';

const SHAKE = [0, -12, 10, -7, 4, 0].map((percent) => ({ translate: `${percent}%` }));

/**
 * Draws a Link board's stones, tiles and routes. It takes no touches.
 *
 * @attr {boolean} still - A picture, in which nothing arrives or lifts.
 * @cssprop --cell - The size of a cell.
 */
@customElement('board-tiles')
export class BoardTiles extends AppElement {
  static override styles = stylesFrom(tilesCss, clearEffectCss);

  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) view!: GridView;
  /** Without pictures, the tiles lie face down. */
  @property({ attribute: false }) pictures: Pictures | undefined;
  @property({ attribute: false }) chosen: number | undefined;
  @property({ attribute: false }) marked: { pair: Pair; mark: Mark } | undefined;
  @property({ attribute: false }) route: readonly Point[] | undefined;

  /** For one frame the tiles stay as they were, under this pair's route. */
  @state() private linked: Clear | undefined;
  private dealt: Board | undefined;

  /** The state has moved on already, so no tap waits for this. */
  showClear(clear: Clear): void {
    const layer = this.renderRoot.querySelector('.effects');
    if (!layer || !this.pictures) return;
    this.linked = clear;
    void playClear(clear, layer, this.view, this.pictures).then(() => (this.linked = undefined));
  }

  shake(places: readonly number[]): void {
    for (const place of places) {
      const id = idOf(cellAt(this.board, place));
      animate(this.renderRoot.querySelector(`[data-id="${id}"] img`), SHAKE, 320);
    }
  }

  protected override render(): TemplateResult {
    const { view, pictures, linked, marked, route } = this;
    const board = linked?.before ?? this.board;
    this.dealt ??= board;
    const markAt = (place: number): Mark | undefined => {
      if (linked ? linked.pair.includes(place) : place === this.chosen) return 'chosen';
      return marked?.pair.includes(place) ? marked.mark : undefined;
    };
    return html`
      <div class="tiles ${board === this.dealt ? 'dealing' : ''}">
        ${route ? renderRoute(route, view) : nothing}
        ${keyed(view.isTurned, renderTiles(board, view, pictures, markAt))}
      </div>
      ${pictures ? html`<div class="effects"></div>` : nothing}
    `;
  }
}

/** Draws the stones and tiles. Without pictures, tiles lie face down. */
function renderTiles(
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
