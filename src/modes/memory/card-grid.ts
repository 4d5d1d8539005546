import { msg } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { itemAt } from '../../core/lists';
import type { MemoryState } from '../../games/memory/game';
import { AppElement, stylesFrom } from '../../ui/base/element';
import type { Pictures } from '../../ui/base/pictures';
import { styled } from '../../ui/base/styled';
import '../../ui/board/cell-grid';
import type { CellContent, CellGrid } from '../../ui/board/cell-grid';
import fillCss from '../../ui/board/fill-box.css?inline';
import type { GridView } from '../../ui/board/grid-view';
import cardGridCss from './card-grid.css?inline';

export const LARGEST_CARD_PX = 170;

/**
 * Memory's cards. The face of a card that lies face down is nowhere in the page.
 *
 * @fires pick - The detail is the place of a card.
 */
@customElement('card-grid')
export class CardGrid extends AppElement {
  static override styles = stylesFrom(fillCss, cardGridCss);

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
  @state() private view: GridView | undefined;

  override focus(): void {
    void this.updateComplete.then(() => this.grid.focus());
  }

  protected override render(): TemplateResult {
    const hasCells = !this.paused && !this.preview;
    return html`
      <cell-grid
        label=${msg('Cards')}
        .size=${this.state.setup}
        .contentAt=${hasCells ? (place: number) => this.contentAt(place) : undefined}
        .largestCellPx=${LARGEST_CARD_PX}
        .isTurned=${this.isTurned}
        ?keepsOrientation=${this.revealed}
        @pick=${({ detail }: CustomEvent<number>) => this.send('pick', detail)}
        @fit=${({ detail }: CustomEvent<GridView>) => (this.view = detail)}
      >
        ${this.view ? this.renderCards(this.view) : nothing}
      </cell-grid>
    `;
  }

  private contentAt(place: number): CellContent {
    const face = this.visibleFace(place);
    if (face === undefined) return { name: msg('Face down') };
    const remark = this.state.matched.has(place) ? msg('matched') : undefined;
    return { name: this.pictures.name(face), remark };
  }

  private renderCards(view: GridView): unknown {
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
