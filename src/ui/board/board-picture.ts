import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { blockedRoute } from '../../games/link/board/blocked-route';
import type { Board, Pair } from '../../games/link/board/board';
import { findRoute } from '../../games/link/board/links';
import { AppElement, stylesFrom } from '../kit/element';
import type { Pictures } from '../kit/look/pictures';
import type { Mark } from '../painter/scene';
import type { Drawing } from './board-canvas';
import './cell-grid';
import fillCss from './fill-box.css?inline';
import type { GridView } from './grid-view';
import { piecesOf, routeIn } from './link-drawing';

/** A board to look at, as large as its box allows. A pair shows its route, or what blocks it. */
@customElement('board-picture')
export class BoardPicture extends AppElement {
  static override styles = stylesFrom(fillCss);

  @property({ attribute: false }) board!: Board;
  /** Without pictures, the tiles lie face down. */
  @property({ attribute: false }) pictures: Pictures | undefined;
  @property({ attribute: false }) pair: Pair | undefined;
  /** How the pair's tiles are marked. */
  @property() mark: Mark = 'chosen';
  /** It lies on its side, as the board in play does or will. */
  @property({ type: Boolean }) turned = false;

  protected override render(): TemplateResult {
    return html`
      <cell-grid
        picture
        .size=${this.board}
        .isTurned=${this.turned}
        .pictures=${this.pictures}
        .drawingIn=${(view: GridView) => this.drawingIn(view)}
      ></cell-grid>
    `;
  }

  private drawingIn(view: GridView): Drawing {
    const { board, pair, pictures } = this;
    const pieces = piecesOf(board, view, pictures, (place) =>
      pair?.includes(place) ? this.mark : undefined,
    );
    if (!pair) return { pieces, hidesFaces: !pictures };
    const route = findRoute(board, pair);
    const corners = routeIn(view, route ?? blockedRoute(board, pair));
    return { pieces, hidesFaces: !pictures, line: { kind: route ? 'route' : 'blocked', corners } };
  }
}
