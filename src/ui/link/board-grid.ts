import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing, render } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Size } from '../../core/size';
import {
  type Board,
  type Pair,
  STONE,
  cellAt,
  faceOf,
  idOf,
  isFrozen,
  isTile,
} from '../../games/link/board';
import { findRoute } from '../../games/link/links';
import { stylesFrom } from '../base/element';
import { animate } from '../base/feedback';
import type { GridView } from '../base/grid-view';
import type { Pictures } from '../base/pictures';
import { styled } from '../base/styled';
import { type CellContent, CellGrid } from '../parts/cell-grid';
import cellGridCss from '../parts/cell-grid.css?inline';
import boardGridCss from './board-grid.css?inline';
import { type Mark, renderRoute, renderTiles } from './tiles';
import tilesCss from './tiles.css?inline';

/** A pair that has just been removed, and how much of a fuss to make of it. */
export interface Clear {
  readonly before: Board;
  readonly pair: Pair;
  readonly caption?: string;
  readonly flourish: 'match' | 'combo' | 'last';
}

const EFFECT_MS = 700;
const SHAKE = [0, -12, 10, -7, 4, 0].map((percent) => ({ translate: `${percent}%` }));

/** A Link board. */
@customElement('board-grid')
export class BoardGrid extends CellGrid {
  static override styles = stylesFrom(cellGridCss, tilesCss, boardGridCss);

  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) pictures!: Pictures;
  /** A pair to point out, and why. */
  @property({ attribute: false }) marked: { pair: Pair; mark: Mark } | undefined;

  private dealt: Board | undefined;

  /** Draws the route and pops the pair. The state has moved on already, so no tap waits. */
  showClear({ before, pair, caption, flourish }: Clear): void {
    const { view } = this;
    const layer = this.renderRoot.querySelector('.effects');
    if (!view || !layer) return;
    const leaving = (place: number): TemplateResult => html`
      <div class="tile chosen" ${styled(view.positionOf(place))}>
        <img src=${this.pictures.url(faceOf(cellAt(before, place)))} alt="" />
      </div>
    `;
    const scene = html`
      ${renderRoute(findRoute(before, pair) ?? [], view)} ${pair.map(leaving)}
      ${caption && html`<div class="tile caption" ${styled(view.positionOf(pair[1]))}><b>${caption}</b></div>`}
    `;
    const effect = document.createElement('div');
    effect.className = flourish;
    render(scene, effect);
    layer.append(effect);
    setTimeout(() => effect.remove(), EFFECT_MS);
  }

  shake(places: readonly number[]): void {
    for (const place of places) {
      const id = idOf(cellAt(this.board, place));
      animate(this.renderRoot.querySelector(`[data-id="${id}"] img`), SHAKE, 320);
    }
  }

  protected get size(): Size {
    return this.board;
  }

  protected contentAt(place: number): CellContent {
    const cell = cellAt(this.board, place);
    if (!isTile(cell)) return { name: cell === STONE ? msg('Stone') : msg('Empty') };
    const name = this.pictures.name(faceOf(cell));
    if (isFrozen(cell)) return { name, remark: msg('frozen') };
    const isHinted = this.marked?.mark === 'hinted' && this.marked.pair.includes(place);
    return isHinted ? { name, remark: msg('hint') } : { name };
  }

  protected renderPieces(view: GridView): TemplateResult {
    const { board, marked, paused } = this;
    this.dealt ??= board;
    const markAt = (place: number): Mark | undefined => {
      if (place === this.chosen) return 'chosen';
      return marked?.pair.includes(place) ? marked.mark : undefined;
    };
    const tiles = renderTiles(board, view, paused ? undefined : this.pictures, markAt);
    return html`
      <div class="tiles ${board === this.dealt ? 'dealing' : ''}">
        ${keyed(view.isTurned, tiles)}
      </div>
      ${paused ? nothing : html`<div class="effects"></div>`}
    `;
  }
}
