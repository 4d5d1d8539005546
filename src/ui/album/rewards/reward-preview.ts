import type { PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { range } from '../../../core/lists';
import { PAGE_PICTURES } from '../../../core/pictures';
import type { Size } from '../../../core/size';
import { watchServices } from '../../kit/services';
import { stylesFrom } from '../../kit/element';
import { prefersLessMotion } from '../../kit/look/look';
import { PictureSource } from '../../kit/look/pictures';
import type { Drawing } from '../../board/board-canvas';
import { CellGrid } from '../../board/cell-grid';
import gridCss from '../../board/cell-grid.css?inline';
import type { Fit } from '../../board/grid-view';
import type { Piece, Spot } from '../../painter/scene';
import { artOf } from './reward-art';
import previewCss from './reward-preview.css?inline';
import type { Reward } from './rewards';

/** The faces of the large preview, row by row. The two of face 0 link. */
const BOARD = [
  [0, undefined, undefined, undefined, undefined],
  [2, 5, 3, 6, 0],
];
const ROUTE: Spot[] = [
  [0, 0],
  [4, 0],
  [4, 1],
];
/** A small preview of a link effect is its line alone. */
const SHORT_ROUTE: Spot[] = [
  [-1, 1],
  [1, 1],
  [1, -1],
];
const BEAT_MS = 1100;

const PIECES = BOARD.flatMap((row, y) =>
  row.flatMap((face, x): Piece | [] =>
    face === undefined ? [] : { id: y * row.length + x, spot: [x, y], kind: 'tile', face },
  ),
);

/** A reward, drawn by the painter as it would be in play. A large one links a pair again and again. */
@customElement('reward-preview')
export class RewardPreview extends CellGrid {
  static override styles = stylesFrom(gridCss, previewCss);

  @property({ attribute: false }) reward!: Reward;
  @property({ type: Boolean }) large = false;

  @state() private isLinked = false;
  private readonly services = watchServices(this);
  private readonly pictureSource = new PictureSource(this, this.services);
  private beat: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.picture = !this.large || prefersLessMotion();
    if (!this.picture) this.beat = setInterval(() => this.play(), BEAT_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.beat);
  }

  protected override get size(): Size {
    const side = this.reward.kind === 'material' ? 1 : 2;
    return this.large ? { width: 5, height: 2 } : { width: side, height: side };
  }

  protected override get fit(): Fit {
    return { isTurned: false, hasLane: this.large };
  }

  protected override willUpdate(changes: PropertyValues): void {
    this.pictures = this.pictureSource.forGame(PAGE_PICTURES.set, {
      faces: range(PAGE_PICTURES.faces),
    });
    super.willUpdate(changes);
  }

  protected override drawingIn(): Drawing {
    const { kind, id } = this.reward;
    const rewards = artOf({ ...this.services.store.settings, [kind]: id });
    if (this.large) {
      const line = this.picture ? ({ kind: 'route', corners: ROUTE } as const) : undefined;
      return { rewards, line, pieces: PIECES.filter(({ face }) => face !== 0 || !this.isLinked) };
    }
    return kind === 'material'
      ? { rewards, pieces: PIECES.slice(0, 1) }
      : { rewards, pieces: [], line: { kind: 'route', corners: SHORT_ROUTE } };
  }

  private play(): void {
    this.isLinked = !this.isLinked;
    if (!this.isLinked) return;
    const pair = { faces: [0, 0], opens: [], route: ROUTE, tier: 2, isLast: false } as const;
    this.show(() => [{ type: 'pair', ...pair }]);
  }
}
