import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { itemAt } from '../../core/lists';
import type { Size } from '../../core/size';
import type { MemoryState } from '../../games/memory/game';
import { stylesFrom } from '../../ui/base/element';
import { GridView } from '../../ui/base/grid-view';
import type { Pictures } from '../../ui/base/pictures';
import { styled } from '../../ui/base/styled';
import { type CellContent, CellGrid } from '../../ui/parts/cell-grid';
import cellGridCss from '../../ui/parts/cell-grid.css?inline';
import cardGridCss from './card-grid.css?inline';

const LARGEST_CARD_PX = 170;

/** Memory's cards. The face of a card that lies face down is nowhere in the page. */
@customElement('card-grid')
export class CardGrid extends CellGrid {
  static override styles = stylesFrom(cellGridCss, cardGridCss);

  @property({ attribute: false }) state!: MemoryState;
  @property({ attribute: false }) pictures!: Pictures;
  /** After a loss, every card is shown. */
  @property({ type: Boolean }) revealed = false;

  protected get size(): Size {
    return this.state.setup;
  }

  /** Revealed cards make way for the result, but stay where the player remembers them. */
  protected override viewIn(room: Size): GridView {
    return this.revealed && this.view
      ? this.view.refitted(room, LARGEST_CARD_PX)
      : GridView.fitting(this.size, room, LARGEST_CARD_PX);
  }

  protected contentAt(place: number): CellContent {
    const face = this.visibleFace(place);
    if (face === undefined) return { name: msg('Face down') };
    const remark = this.state.matched.has(place) ? msg('matched') : undefined;
    return { name: this.pictures.name(face), remark };
  }

  protected renderPieces(view: GridView): unknown {
    const { setup, matched, turned } = this.state;
    const card = (place: number): TemplateResult => {
      const face = this.visibleFace(place);
      const isMiss = turned.length === 2 && turned.includes(place);
      const kind = matched.has(place) ? 'matched' : isMiss ? 'missed' : '';
      const picture =
        face === undefined ? nothing : html`<img src=${this.pictures.url(face)} alt="" />`;
      return html`
        <div
          class="place"
          ${styled(`${view.positionOf(place)}; --order: ${place / setup.cards.length}`)}
        >
          <div class="card ${face === undefined ? '' : 'up'} ${kind}">
            <div class="back"></div>
            <div class="front">${picture}</div>
          </div>
        </div>
      `;
    };
    return keyed(
      view.isTurned,
      setup.cards.map((_, place) => card(place)),
    );
  }

  private visibleFace(place: number): number | undefined {
    const { setup, matched, turned } = this.state;
    const isUp = this.revealed || matched.has(place) || turned.includes(place);
    return isUp && !this.paused ? itemAt(setup.cards, place) : undefined;
  }
}
