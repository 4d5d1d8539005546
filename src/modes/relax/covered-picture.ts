import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../core/lists';
import { type Board, cellAt, isTile } from '../../games/link/board/board';
import { landscapeOf } from '../../ui/album/landscapes';
import '../../ui/album/postcards/landscape-picture';
import { GridView } from '../../ui/board/grid-view';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { OwnPictures } from '../../ui/kit/look/picture-set';
import { ObjectUrl } from '../../ui/kit/object-url';
import pictureCss from './covered-picture.css?inline';

/** A picture on a board's tray. Under each tile lies a dark cover, which gives it its contrast. */
@customElement('covered-picture')
export class CoveredPicture extends AppElement {
  static override styles = stylesFrom(pictureCss);

  @property({ attribute: false }) number = 0;
  /** With any of these, the picture is one of them and not a landscape. */
  @property({ attribute: false }) photos: OwnPictures | undefined;
  @property({ attribute: false }) board!: Board;
  @property({ type: Boolean }) turned = false;

  private readonly photo = new ObjectUrl(this);

  protected override willUpdate(): void {
    this.photo.follow(this.photos, () => this.photos?.whole(this.number));
  }

  protected override render(): TemplateResult {
    const { board } = this;
    const view = new GridView(board, this.turned);
    const cover = (index: number): TemplateResult => {
      const place = view.placeAt([index % view.columns, Math.floor(index / view.columns)]);
      return html`<i class=${isTile(cellAt(board, place)) ? '' : 'lifted'}></i>`;
    };
    return html`
      ${this.renderPicture()}
      <div class="covers">${range(board.cells.length).map(cover)}</div>
    `;
  }

  private renderPicture(): unknown {
    const { url } = this.photo;
    if (this.photos?.count) return url && html`<img src=${url} alt="" draggable="false" />`;
    return html`<landscape-picture .landscape=${landscapeOf(this.number)}></landscape-picture>`;
  }
}
