import { msg } from '@lit/localize';
import { customElement, property } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { Size } from '../../core/size';
import type { MemoryState } from '../../games/memory/game';
import { stylesFrom } from '../../ui/kit/element';
import type { Pictures } from '../../ui/kit/look/pictures';
import type { Drawing } from '../../ui/board/board-canvas';
import { type CellContent, CellGrid } from '../../ui/board/cell-grid';
import gridCss from '../../ui/board/cell-grid.css?inline';
import type { Fit, GridView } from '../../ui/board/grid-view';
import type { Piece } from '../../ui/painter/scene';
import cardsCss from './card-grid.css?inline';

export const LARGEST_CARD_PX = 170;

/**
 * Memory's cards. The face of a card that lies face down is nowhere in the page.
 *
 * @fires pick
 */
@customElement('card-grid')
export class CardGrid extends CellGrid {
  static override styles = stylesFrom(gridCss, cardsCss);

  @property({ attribute: false }) state!: MemoryState;
  declare pictures: Pictures;
  /** After a loss every card is shown, and stays where the player remembers it. */
  @property({ type: Boolean }) revealed = false;
  /** Set for a preview, which lies as the game will, whatever its own box. */
  @property({ attribute: false }) isTurned: boolean | undefined;

  /** Two cards have matched. */
  cheer(places: readonly number[]): void {
    this.show((view) => [{ type: 'cheer', spots: places.map((at) => view.spotOf(at)), tier: 0 }]);
  }

  doubt(places: readonly number[]): void {
    this.show(() => [{ type: 'shake', ids: places }]);
  }

  protected override get size(): Size {
    return this.state.setup;
  }

  protected override get fit(): Fit {
    const isTurned = this.revealed ? this.zoom?.view.isTurned : this.isTurned;
    return { largestPx: LARGEST_CARD_PX, isTurned, hasLane: this.picture };
  }

  protected override contentAt(place: number): CellContent {
    const face = this.visibleFace(place);
    if (face === undefined) return { name: msg('Face down') };
    const remark = this.state.matched.has(place) ? msg('matched') : undefined;
    return { name: this.pictures.name(face), remark };
  }

  protected override drawingIn(view: GridView): Drawing {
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
