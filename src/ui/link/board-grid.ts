import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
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
} from '../../games/link/board/board';
import { stylesFrom } from '../base/element';
import { animate } from '../base/motion';
import type { GridView } from '../base/grid-view';
import type { Pictures } from '../base/pictures';
import { type CellContent, CellGrid } from '../parts/cell-grid';
import cellGridCss from '../parts/cell-grid.css?inline';
import boardGridCss from './board-grid.css?inline';
import { type Clear, playClear } from './clear-effect';
import clearEffectCss from './clear-effect.css?inline';
import { type Mark, renderTiles } from './tiles';
import tilesCss from './tiles.css?inline';

const SHAKE = [0, -12, 10, -7, 4, 0].map((percent) => ({ translate: `${percent}%` }));

/** A Link board. */
@customElement('board-grid')
export class BoardGrid extends CellGrid {
  static override styles = stylesFrom(cellGridCss, tilesCss, boardGridCss, clearEffectCss);

  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) pictures!: Pictures;
  /** A pair to point out, and why. */
  @property({ attribute: false }) marked: { pair: Pair; mark: Mark } | undefined;

  /** For one frame the tiles stay as they were, under this pair's route. */
  @state() private linked: Clear | undefined;
  private dealt: Board | undefined;

  /** The state has moved on already, so no tap waits for this. */
  showClear(clear: Clear): void {
    const layer = this.renderRoot.querySelector('.effects');
    if (!this.view || !layer) return;
    this.linked = clear;
    void playClear(clear, layer, this.view, this.pictures).then(() => (this.linked = undefined));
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
    const { linked, marked, paused } = this;
    const board = linked?.before ?? this.board;
    this.dealt ??= board;
    const markAt = (place: number): Mark | undefined => {
      if (linked ? linked.pair.includes(place) : place === this.chosen) return 'chosen';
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
