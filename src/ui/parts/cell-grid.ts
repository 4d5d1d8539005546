import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { range } from '../../core/lists';
import type { Size } from '../../core/size';
import { Part } from '../base/element';
import { GridView, type Spot } from '../base/grid-view';
import { language } from '../base/locale';
import { Room } from '../base/room';
import { styled } from '../base/styled';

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

/**
 * A grid of buttons that stay put and take the touches, with the pieces drawn apart from them.
 * Subclasses say what the cells hold and draw the pieces. Its host needs `cell-grid.css`.
 *
 * @fires pick - A cell was tapped; the detail is its place.
 * @fires turn - The grid was turned or turned back; the detail says whether it now is.
 */
export abstract class CellGrid extends Part {
  /** A paused grid has no cells and shows no faces. */
  @property({ type: Boolean }) paused = false;
  /** Shown, but not played. */
  @property({ type: Boolean }) readOnly = false;
  @property() label = '';
  @property({ attribute: false }) chosen: number | undefined;

  protected view: GridView | undefined;
  private readonly room = new Room(this);
  /** The place of the grid's one tab stop. */
  private cursor: number | undefined;
  private wantsFocus = false;

  protected abstract get size(): Size;
  protected abstract contentAt(place: number): CellContent;
  protected abstract renderPieces(view: GridView): unknown;

  override focus(): void {
    this.wantsFocus = true;
    this.requestUpdate();
  }

  /** A cell's row and column, as displayed. */
  positionInWords(place: number): string {
    const [x, y] = this.view?.spotOf(place) ?? [0, 0];
    return msg(str`row ${y + 1}, column ${x + 1}`);
  }

  protected viewIn(room: Size): GridView {
    return GridView.fitting(this.size, room);
  }

  protected override willUpdate(): void {
    if (!this.room.size) return;
    const wasTurned = this.view?.isTurned ?? false;
    this.view = this.viewIn(this.room.size);
    this.cursor ??= this.view.placeAt([0, 0]);
    if (this.view.isTurned === wasTurned) return;
    // Turning rebuilds the rows, which would drop the focus.
    this.wantsFocus ||= Boolean(this.shadowRoot?.activeElement);
    this.send('turn', this.view.isTurned);
  }

  protected override updated(): void {
    const cell = this.wantsFocus && this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]');
    if (!cell) return;
    this.wantsFocus = false;
    cell.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { view } = this;
    if (!view) return nothing;
    const style = `--cell: ${view.cellPx}px; --columns: ${view.columns}; --rows: ${view.rows}`;
    return html`
      <div class="field" ${styled(style)}>
        <div class="pieces" aria-hidden="true">${this.renderPieces(view)}</div>
        ${this.paused || this.readOnly ? nothing : this.renderCells(view)}
      </div>
    `;
  }

  private renderCells(view: GridView): TemplateResult {
    const cell = (x: number, y: number): unknown => this.renderCell(view.placeAt([x, y]));
    const row = (y: number): TemplateResult =>
      html`<div role="row">${range(view.columns).map((x) => cell(x, y))}</div>`;
    return html`
      <div role="grid" aria-label=${this.label} @click=${this.onClick} @keydown=${this.onKey}>
        ${range(view.rows).map(row)}
      </div>
    `;
  }

  /** Most cells are unchanged by a tap, and wording their labels again would delay its frame. */
  private renderCell(place: number): unknown {
    const { name, remark } = this.contentAt(place);
    const [isCursor, isChosen] = [place === this.cursor, place === this.chosen];
    return guard([place, language(), name, remark, isCursor, isChosen], () => {
      const label = msg(str`${name}, ${this.positionInWords(place)}`);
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

  private onClick({ target }: Event): void {
    if (!(target instanceof HTMLButtonElement)) return;
    this.cursor = Number(target.value);
    this.requestUpdate();
    this.send('pick', this.cursor);
  }

  private onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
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
