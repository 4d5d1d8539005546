import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { MemoryState } from '../../games/memory/game';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import type { Pictures } from '../../ui/kit/look/pictures';
import type { Drawing } from '../../ui/board/board-canvas';
import '../../ui/board/cell-grid';
import type { CellContent, CellGrid } from '../../ui/board/cell-grid';
import fillCss from '../../ui/board/fill-box.css?inline';
import type { GridView } from '../../ui/board/grid-view';
import type { Piece } from '../../ui/painter/scene';

export const LARGEST_CARD_PX = 170;

/**
 * Memory's cards. The face of a card that lies face down is nowhere in the page.
 *
 * @fires pick - The detail is the place of a card.
 */
@customElement('card-grid')
export class CardGrid extends AppElement {
  static override styles = stylesFrom(fillCss);

  @property({ attribute: false }) state!: MemoryState;
  @property({ attribute: false }) pictures!: Pictures;
  /** After a loss every card is shown, and stays where the player remembers it. */
  @property({ type: Boolean }) revealed = false;
  /** A paused grid has no cells and shows no faces. */
  @property({ type: Boolean }) paused = false;
  /** Shown, but not played. */
  @property({ type: Boolean }) preview = false;
  /** How a preview lies. */
  @property({ attribute: false }) isTurned: boolean | undefined;

  @query('cell-grid') private grid!: CellGrid;

  override focus(): void {
    void this.updateComplete.then(() => this.grid.focus());
  }

  /** Two cards have matched. */
  cheer(places: readonly number[]): void {
    this.grid.show((view) => ({
      type: 'cheer',
      spots: places.map((at) => view.spotOf(at)),
      tier: 0,
    }));
  }

  doubt(places: readonly number[]): void {
    this.grid.show(() => ({ type: 'shake', ids: places }));
  }

  protected override render(): TemplateResult {
    const hasCells = !this.paused && !this.preview;
    return html`
      <cell-grid
        label=${msg('Cards')}
        .size=${this.state.setup}
        ?picture=${this.preview}
        ?laneless=${!this.preview}
        .pictures=${this.pictures}
        .drawingIn=${(view: GridView) => this.drawingIn(view)}
        .contentAt=${hasCells ? (place: number) => this.contentAt(place) : undefined}
        .largestCellPx=${LARGEST_CARD_PX}
        .isTurned=${this.isTurned}
        ?keepsOrientation=${this.revealed}
        @pick=${({ detail }: CustomEvent<number>) => this.send('pick', detail)}
      ></cell-grid>
    `;
  }

  private contentAt(place: number): CellContent {
    const face = this.visibleFace(place);
    if (face === undefined) return { name: msg('Face down') };
    const remark = this.state.matched.has(place) ? msg('matched') : undefined;
    return { name: this.pictures.name(face), remark };
  }

  private drawingIn(view: GridView): Drawing {
    const { setup, matched } = this.state;
    const pieces = setup.cards.map((_, id): Piece => {
      const [spot, face] = [view.spotOf(id), this.visibleFace(id)];
      if (face === undefined) return { id, spot, kind: 'face-down' };
      return { id, spot, kind: 'tile', face, mark: matched.has(id) ? 'matched' : undefined };
    });
    return { pieces, hidesFaces: this.paused, hiddenFaces: setup.cards };
  }

  private visibleFace(place: number): number | undefined {
    const { setup, matched, turned } = this.state;
    const isUp = this.revealed || matched.has(place) || turned.includes(place);
    return isUp && !this.paused ? itemAt(setup.cards, place) : undefined;
  }
}
