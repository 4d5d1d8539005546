import { type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { PAGE_PICTURES } from '../../../core/pictures';
import { watchServices } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import { prefersLessMotion } from '../../kit/look/look';
import { PictureSource } from '../../kit/look/pictures';
import type { Drawing } from '../../board/board-canvas';
import '../../board/cell-grid';
import type { CellGrid } from '../../board/cell-grid';
import fillCss from '../../board/fill-box.css?inline';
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
export class RewardPreview extends AppElement {
  static override styles = stylesFrom(fillCss, previewCss);

  @property({ attribute: false }) reward!: Reward;
  @property({ type: Boolean }) large = false;

  @state() private isLinked = false;
  @query('cell-grid') private grid!: CellGrid;
  private readonly services = watchServices(this);
  private readonly pictureSource = new PictureSource(this, this.services);
  private beat: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.large && !prefersLessMotion()) this.beat = setInterval(() => this.play(), BEAT_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.beat);
  }

  protected override render(): TemplateResult {
    const side = this.reward.kind === 'material' ? 1 : 2;
    return html`
      <cell-grid
        ?picture=${this.beat === undefined}
        ?laneless=${!this.large}
        .isTurned=${false}
        .size=${this.large ? { width: 5, height: 2 } : { width: side, height: side }}
        .pictures=${this.pictureSource.forGame(PAGE_PICTURES.set, PAGE_PICTURES.faces)}
        .drawingIn=${() => this.drawing()}
      ></cell-grid>
    `;
  }

  private drawing(): Drawing {
    const { kind, id } = this.reward;
    const rewards = artOf({ ...this.services.store.settings, [kind]: id });
    if (this.large) {
      const line =
        this.beat === undefined ? ({ kind: 'route', corners: ROUTE } as const) : undefined;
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
    this.grid.show(() => ({ type: 'pair', ...pair }));
  }
}
