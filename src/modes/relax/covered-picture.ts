import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { type Board, cellAt, isTile } from '../../games/link/board/board';
import type { Landscape } from '../../ui/album/postcards/landscape';
import '../../ui/album/postcards/landscape-picture';
import { GridView } from '../../ui/board/grid-view';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import pictureCss from './covered-picture.css?inline';

/** A picture on a board's tray. Under each tile lies a dark cover, which gives it its contrast. */
@customElement('covered-picture')
export class CoveredPicture extends AppElement {
  static override styles = stylesFrom(pictureCss);

  @property({ attribute: false }) landscape!: Landscape;
  @property({ attribute: false }) board!: Board;
  @property({ type: Boolean }) turned = false;

  protected override render(): TemplateResult {
    const { board } = this;
    const view = new GridView(board, this.turned);
    const cover = (index: number): TemplateResult => {
      const place = view.placeAt([index % view.columns, Math.floor(index / view.columns)]);
      return html`<i class=${isTile(cellAt(board, place)) ? '' : 'lifted'}></i>`;
    };
    return html`
      <landscape-picture .landscape=${this.landscape}></landscape-picture>
      <div class="covers">${range(board.cells.length).map(cover)}</div>
    `;
  }
}
