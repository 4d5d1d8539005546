import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { range } from '../../core/lists';
import type { Size } from '../../core/size';
import { AppElement, stylesFrom } from '../base/element';
import { GridView, type Spot } from './grid-view';
import { language } from '../base/locale';
import { ElementSize } from '../base/element-size';
import { styled } from '../base/styled';
import { isShortcut } from '../input/key-listener';
import gridCss from './cell-grid.css?inline';

const ARROWS: Partial<Record<string, Spot>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** What a cell holds, and a remark that follows its position in its label. */
export interface CellContent {
  readonly name: string;
  readonly remark?: string;
}

/** A cell's row and column, as displayed. */
export function positionInWords(view: GridView, place: number): string {
  const [x, y] = view.spotOf(place);
  return msg(str`row ${y + 1}, column ${x + 1}`);
}

/**
 * A grid of buttons that stay put and take the touches, as large as its box allows.
 *
 * @slot - The pieces, which are drawn under the cells. `--cell` is the size of one.
 * @fires fit - The grid lies on the screen in a new way; the detail is its `GridView`.
 * @fires pick - A cell was tapped; the detail is its place.
 */
@customElement('cell-grid')
export class CellGrid extends AppElement {
  static override styles = stylesFrom(gridCss);

  @property({ attribute: false }) size!: Size;
  /** Without it there are no cells, as in a paused game or a preview. */
  @property({ attribute: false }) contentAt: ((place: number) => CellContent) | undefined;
  @property() label = '';
  @property({ attribute: false }) chosen: number | undefined;
  @property({ attribute: false }) largestCellPx: number | undefined;
  /** It may shrink and grow, but is not turned or turned back. */
  @property({ type: Boolean }) keepsOrientation = false;
  /** Set for a preview, which lies as the game will, whatever its own box. */
  @property({ attribute: false }) isTurned: boolean | undefined;

  private view: GridView | undefined;
  private readonly box = new ElementSize(this);
  /** The place of the grid's one tab stop. */
  private cursor: number | undefined;
  private wantsFocus = false;

  override focus(): void {
    this.wantsFocus = true;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { view: earlier, largestCellPx } = this;
    const room = this.box.size;
    if (!room) return;
    const isTurned = this.keepsOrientation ? earlier?.isTurned : this.isTurned;
    const view = GridView.fitting(this.size, room, { largestPx: largestCellPx, isTurned });
    if (earlier?.equals(view)) return;
    this.view = view;
    this.cursor ??= view.placeAt([0, 0]);
    // Turning rebuilds the rows, which would drop the focus.
    this.wantsFocus ||=
      view.isTurned !== earlier?.isTurned && Boolean(this.shadowRoot?.activeElement);
    this.send('fit', view);
  }

  protected override updated(): void {
    const cell = this.wantsFocus && this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]');
    if (!cell) return;
    this.wantsFocus = false;
    cell.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { view, contentAt } = this;
    if (!view) return nothing;
    const style = `--cell: ${view.cellPx}px; --columns: ${view.columns}; --rows: ${view.rows}`;
    return html`
      <div class="field" ${styled(style)}>
        <div class="pieces" aria-hidden="true"><slot></slot></div>
        ${contentAt ? this.renderCells(view, contentAt) : nothing}
      </div>
    `;
  }

  private renderCells(view: GridView, contentAt: (place: number) => CellContent): TemplateResult {
    const cell = (x: number, y: number): unknown => {
      const place = view.placeAt([x, y]);
      return this.renderCell(view, place, contentAt(place));
    };
    const row = (y: number): TemplateResult =>
      html`<div role="row">${range(view.columns).map((x) => cell(x, y))}</div>`;
    return html`
      <div role="grid" aria-label=${this.label} @click=${this.onClick} @keydown=${this.onKey}>
        ${range(view.rows).map(row)}
      </div>
    `;
  }

  /** Most cells are unchanged by a tap, and wording their labels again would delay its frame. */
  private renderCell(view: GridView, place: number, { name, remark }: CellContent): unknown {
    const [isCursor, isChosen] = [place === this.cursor, place === this.chosen];
    return guard([place, view.isTurned, language(), name, remark, isCursor, isChosen], () => {
      const label = msg(str`${name}, ${positionInWords(view, place)}`);
      return html`<button
        role="gridcell"
        data-quick
        value=${place}
        tabindex=${isCursor ? 0 : -1}
        aria-label=${remark ? msg(str`${label}, ${remark}`) : label}
        aria-selected=${ifDefined(isChosen ? 'true' : undefined)}
      ></button>`;
    });
  }

  private onClick(event: MouseEvent): void {
    const { target } = event;
    if (!(target instanceof HTMLButtonElement) || isShortcut(event)) return;
    this.cursor = Number(target.value);
    this.requestUpdate();
    this.send('pick', this.cursor);
  }

  private onKey(event: KeyboardEvent): void {
    const step = isShortcut(event) ? undefined : ARROWS[event.key];
    const { view } = this;
    if (!step || !view || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const [x, y] = view.spotOf(Number(event.target.value));
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(value, count - 1));
    this.cursor = view.placeAt([within(x + step[0], view.columns), within(y + step[1], view.rows)]);
    this.focus();
  }
}
