import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Board, Pair } from '../../games/link/board/board';
import { findRoute } from '../../games/link/board/links';
import { Part, stylesFrom } from '../base/element';
import { GridView } from '../base/grid-view';
import type { Pictures } from '../base/pictures';
import { styled } from '../base/styled';
import pictureCss from './board-picture.css?inline';
import { type Mark, renderRoute, renderTiles } from './tiles';
import tilesCss from './tiles.css?inline';

/** A board to look at, as large as its box allows. A pair shows its route, or that it has none. */
@customElement('board-picture')
export class BoardPicture extends Part {
  static override styles = stylesFrom(tilesCss, pictureCss);

  @property({ attribute: false }) board!: Board;
  /** Without pictures, the tiles lie face down. */
  @property({ attribute: false }) pictures: Pictures | undefined;
  @property({ attribute: false }) pair: Pair | undefined;

  protected override render(): unknown {
    const { board, pair } = this;
    const view = new GridView(board);
    const route = pair && findRoute(board, pair);
    const mark: Mark = route ? 'chosen' : 'blamed';
    const markAt = (place: number): Mark | undefined => (pair?.includes(place) ? mark : undefined);
    return html`
      <div aria-hidden="true" ${styled(`--columns: ${view.columns}; --rows: ${view.rows}`)}>
        ${route ? renderRoute(route, view) : nothing}
        ${keyed(board, renderTiles(board, view, this.pictures, markAt))}
      </div>
    `;
  }
}
