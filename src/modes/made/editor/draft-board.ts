import { msg } from '@lit/localize';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../../core/lists';
import { type Board, STONE, cellAt, isTile } from '../../../games/link/board/board';
import type { Drawing } from '../../../ui/board/board-canvas';
import { type CellContent, CellGrid } from '../../../ui/board/cell-grid';
import type { Fit, GridView } from '../../../ui/board/grid-view';
import { piecesOf } from '../../../ui/board/link-drawing';
import { faceName, remarkOn } from '../../../ui/board/tile-words';
import { isPalm, preventFling } from '../../../ui/input/pointers';
import { type Point, distance } from '../../../ui/input/presses';
import { cancelTap } from '../../../ui/input/taps';
import { stylesFrom } from '../../../ui/kit/element';
import boardCss from './draft-board.css?inline';

/**
 * A drawing, which a finger paints on. Without pictures, its tiles are blank.
 *
 * @fires stroke
 * @fires pick - By a key or a screen reader.
 */
@customElement('draft-board')
export class DraftBoard extends CellGrid {
  static override styles = [...CellGrid.styles, ...stylesFrom(boardCss)];

  @property({ attribute: false }) board!: Board;
  /** The places of the tiles that are in the way. */
  @property({ attribute: false }) snagged: readonly number[] = [];

  /** The one that paints, and where it was last. */
  private finger: { readonly id: number; at: Point } | undefined;

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => this.onDown(event));
    this.addEventListener('pointermove', (event) => this.onMove(event));
    this.addEventListener('touchmove', preventFling);
    for (const type of ['pointerup', 'pointercancel'] as const)
      this.addEventListener(type, (event) => this.onUp(event));
  }

  protected override get size(): Board {
    return this.board;
  }

  protected override get fit(): Fit {
    return { isTurned: false, hasLane: false, largestPx: 64 };
  }

  protected override drawingIn(view: GridView): Drawing {
    const { board, pictures, snagged } = this;
    const pieces = piecesOf(
      board,
      view,
      pictures,
      (place) => (snagged.includes(place) ? 'wrong' : undefined),
      {},
    );
    // A tile's id is its place here, or a new face would make the others fly about.
    return { pieces: pieces.map((piece) => ({ ...piece, id: view.placeAt(piece.spot) })) };
  }

  protected override contentAt(place: number): CellContent {
    const { pictures } = this;
    const cell = cellAt(this.board, place);
    if (!isTile(cell))
      return { name: cell === STONE ? msg('Stone') : msg('Empty'), isIdle: cell !== STONE };
    return {
      name: pictures ? faceName(cell, pictures) : msg('Tile'),
      remark: remarkOn(cell, false),
    };
  }

  private onDown(event: PointerEvent): void {
    if (event.button !== 0 || isPalm(event) || (this.finger && !event.isPrimary)) return;
    cancelTap(event.pointerId);
    this.setPointerCapture(event.pointerId);
    this.finger = { id: event.pointerId, at: event };
    this.onMove(event);
  }

  /** A quick finger is heard only every few cells, so the line between is painted too. */
  private onMove(event: PointerEvent): void {
    const { finger, zoom } = this;
    const box = this.renderRoot.querySelector('[role=grid]')?.getBoundingClientRect();
    if (finger?.id !== event.pointerId || !zoom || !box) return;
    const { view } = zoom;
    const from = finger.at;
    const steps = Math.ceil((2 * distance(from, event)) / view.cellPx);
    const places = range(steps + 1).flatMap((step) => {
      const along = (axis: 'x' | 'y'): number =>
        Math.floor(
          (from[axis] + ((event[axis] - from[axis]) * step) / (steps || 1) - box[axis]) /
            view.cellPx,
        );
      const [x, y] = [along('x'), along('y')];
      return x >= 0 && y >= 0 && x < view.columns && y < view.rows ? view.placeAt([x, y]) : [];
    });
    finger.at = event;
    if (places.length > 0) this.send('stroke', places);
  }

  private onUp({ pointerId }: PointerEvent): void {
    if (this.finger?.id !== pointerId) return;
    this.finger = undefined;
    this.send('stroke', []);
  }
}
