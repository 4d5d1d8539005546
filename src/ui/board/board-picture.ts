import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Board, Pair } from '../../games/link/board/board';
import { findRoute } from '../../games/link/board/links';
import { AppElement, stylesFrom } from '../base/element';
import { GridView } from './grid-view';
import type { Pictures } from '../base/pictures';
import { styled } from '../base/styled';
import pictureCss from './board-picture.css?inline';
import './board-tiles';

/** A board to look at, as large as its box allows. A pair shows its route, or that it has none. */
@customElement('board-picture')
export class BoardPicture extends AppElement {
  static override styles = stylesFrom(pictureCss);

  @property({ attribute: false }) board!: Board;
  /** Without pictures, the tiles lie face down. */
  @property({ attribute: false }) pictures: Pictures | undefined;
  @property({ attribute: false }) pair: Pair | undefined;
  /** It lies on its side, as the board in play does or will. */
  @property({ type: Boolean }) turned = false;

  protected override render(): unknown {
    const { board, pair } = this;
    const view = new GridView(board, this.turned);
    const route = pair && findRoute(board, pair);
    const tiles = html`
      <board-tiles
        still
        .board=${board}
        .view=${view}
        .pictures=${this.pictures}
        .route=${route}
        .marked=${pair && ({ pair, mark: route ? 'chosen' : 'wrong' } as const)}
      ></board-tiles>
    `;
    return html`
      <div aria-hidden="true" ${styled(`--columns: ${view.columns}; --rows: ${view.rows}`)}>
        ${keyed(board, tiles)}
      </div>
    `;
  }
}
