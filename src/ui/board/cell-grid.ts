import { msg, str } from '@lit/localize';
import fitIcon from 'icon:shrink';
import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { range } from '../../core/lists';
import type { Size } from '../../core/size';
import { AppElement, stylesFrom } from '../kit/element';
import { ElementSize } from '../kit/element-size';
import { icon } from '../kit/icon';
import { language } from '../kit/words/locale';
import type { Pictures } from '../kit/look/pictures';
import { styled } from '../kit/styled';
import { isShortcut } from '../input/key-listener';
import type { Effect, Spot } from '../painter/scene';
import { BoardCanvas, type Drawing } from './board-canvas';
import gridCss from './cell-grid.css?inline';
import { type Fit, GridView } from './grid-view';
import trayCss from './tray.css?inline';
import { Zoom } from './zoom';
import { ZoomGestures } from './zoom-gestures';

const ARROWS: Partial<Record<string, Spot>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** What lies under the tiles. A picture is shown whole once they have gone. */
export type Ground = 'table' | 'tray' | 'picture' | 'whole-picture';

/** What a cell holds, and a remark that follows its position in its label. */
export interface CellContent {
  readonly name: string;
  readonly remark?: string;
  /** There is nothing to pick. */
  readonly isIdle?: boolean;
}

/** A cell's row and column, as displayed. */
export function positionInWords(view: GridView, place: number): string {
  const [x, y] = view.spotOf(place);
  return msg(str`row ${y + 1}, column ${x + 1}`);
}

/**
 * What the boards of all games share: a painted canvas, as large as its box allows, under buttons
 * that take the touches. A game's board says what is on the canvas and in each cell.
 *
 * @slot - Lies on the tray, under the tiles.
 * @slot over - Lies over the cells and follows the zoom. `--cell` is a cell's side.
 * @fires pick
 */
export abstract class CellGrid extends AppElement {
  static override styles = stylesFrom(gridCss, trayCss);

  @property({ attribute: false }) pictures: Pictures | undefined;
  @property() label = '';
  @property({ attribute: false }) chosen: number | undefined;
  /** It has no cells and shows no faces. */
  @property({ type: Boolean }) paused = false;
  /** It has no cells, because nobody plays it here. */
  @property({ type: Boolean }) viewOnly = false;
  /** It has no cells, lies on a table of its own, and nothing in it moves. */
  @property({ type: Boolean, reflect: true }) picture = false;
  @property({ attribute: false }) ground: Ground = 'table';
  /** Its player sits across the table. */
  @property({ type: Boolean }) upsideDown = false;
  @state() zoom: Zoom | undefined;

  private readonly canvas = new BoardCanvas(this);
  private readonly box = new ElementSize(this);
  /** The place of the grid's one tab stop. */
  @state() private cursor: number | undefined;
  private wantsFocus = false;
  /** They wait for the next drawing. */
  private readonly happenings: ((view: GridView) => Effect[])[] = [];

  constructor() {
    super();
    new ZoomGestures(this);
  }

  get zooms(): boolean {
    return false;
  }

  protected abstract get size(): Size;
  protected abstract get fit(): Fit;
  protected abstract drawingIn(view: GridView): Drawing;
  /** Without it there are no cells. */
  protected contentAt?(place: number): CellContent;

  override focus(): void {
    this.wantsFocus = true;
    this.requestUpdate();
  }

  /** Shows what happened on the way to the next drawing. */
  protected show(effectsIn: (view: GridView) => Effect[]): void {
    this.happenings.push(effectsIn);
  }

  protected showWhole(): void {
    this.zoom = this.zoom?.fitted;
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const room = this.box.size;
    if (!room) return;
    const earlier = this.zoom?.view;
    const view = GridView.fitting(this.size, room, { ...this.fit, isPicture: this.picture });
    const liesAlike = view.isTurned === earlier?.isTurned && view.isMirrored === earlier.isMirrored;
    if (liesAlike && earlier.equals(view) && room === this.zoom?.room) return;
    this.zoom = this.zoom?.within(view, room) ?? new Zoom(view, room);
    // A drawing can shrink.
    if ((this.cursor ?? Infinity) >= view.columns * view.rows) this.cursor = view.placeAt([0, 0]);
    // The focus goes with its tile, which another button now stands for.
    this.wantsFocus ||= !liesAlike && Boolean(this.shadowRoot?.activeElement);
  }

  protected override updated(): void {
    const { zoom } = this;
    // A hidden picture has no room.
    if (zoom?.cellPx) {
      const effects = this.happenings.splice(0).flatMap((effectsIn) => effectsIn(zoom.view));
      const { ground } = this;
      const drawing = { ...this.drawingIn(zoom.view), hidesDots: ground.endsWith('picture') };
      this.canvas.draw(drawing, effects, this.pictures, zoom, {
        isPicture: this.picture,
        hasTray: ground !== 'table',
      });
    }
    const cell = this.wantsFocus && this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]');
    if (!cell) return;
    this.wantsFocus = false;
    cell.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { zoom } = this;
    if (!zoom) return nothing;
    const isPlayed = !this.paused && !this.viewOnly && !this.picture;
    const contentAt = isPlayed && this.contentAt?.bind(this);
    const { view, scale, centre } = zoom;
    const isZoomed = scale > 1;
    const moved = isZoomed ? `translate: ${centre[0]}px ${centre[1]}px; scale: ${scale}` : '';
    return html`
      <div class="room ${isZoomed ? 'zoomed' : ''}">
        ${this.ground === 'table' ? nothing : renderTray(this.ground, view, moved)}
        ${this.canvas.element}
        <div class="cells" ${styled(`--cell: ${view.cellPx}px; ${moved}`)}>
          ${contentAt ? this.renderCells(view, contentAt) : nothing}
          <slot name="over"></slot>
        </div>
      </div>
      ${isZoomed && this.zooms ? this.renderFitButton() : nothing}
    `;
  }

  private renderFitButton(): TemplateResult {
    const fit = (): void => {
      this.showWhole();
      this.focus();
    };
    return html`
      <button class="button square fit" data-quick aria-label=${msg('Fit board')} @click=${fit}>
        ${icon(fitIcon)}
      </button>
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
  private renderCell(
    view: GridView,
    place: number,
    { name, remark, isIdle }: CellContent,
  ): unknown {
    const [isCursor, isChosen] = [place === this.cursor, place === this.chosen];
    return guard([place, view.isTurned, language(), name, remark, isCursor, isChosen], () => {
      const label = msg(str`${name}, ${positionInWords(view, place)}`);
      return html`<button
        role="gridcell"
        class=${isIdle ? '' : 'tile'}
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
    const place = Number(target.value);
    // In this order the screen is drawn first, and the board once for both changes.
    this.send('pick', place);
    this.cursor = place;
  }

  private onKey(event: KeyboardEvent): void {
    const step = isShortcut(event) ? undefined : ARROWS[event.key];
    const { zoom } = this;
    if (!step || !zoom || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const { view } = zoom;
    const [x, y] = view.spotOf(Number(event.target.value));
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(value, count - 1));
    this.cursor = view.placeAt([within(x + step[0], view.columns), within(y + step[1], view.rows)]);
    this.zoom = zoom.showing(view.spotOf(this.cursor));
    this.focus();
  }
}

function renderTray(ground: Ground, view: GridView, moved: string): TemplateResult {
  const size = `--cell: ${view.cellPx}px; --columns: ${view.columns}; --rows: ${view.rows}`;
  return html`
    <div class="under" aria-hidden="true" ${styled(`${size}; ${moved}`)}>
      <div class="tray ${ground}"><slot></slot></div>
    </div>
  `;
}
