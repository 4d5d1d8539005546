import { msg, str } from '@lit/localize';
import appleUrl from 'emoji:red-apple';
import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { Direction } from '../../games/snake/field';
import type { SnakeState } from '../../games/snake/game';
import { ServicesConsumer } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { GridView } from '../../ui/board/grid-view';
import { ElementSize } from '../../ui/kit/element-size';
import { lookChanged, paletteOf } from '../../ui/kit/look/look';
import { Subscription } from '../../ui/kit/subscription';
import { styled } from '../../ui/kit/styled';
import { directionName, turned } from './directions';
import { COLOURS, type Palette, drawField } from './field-drawing';
import fieldCss from './snake-field.css?inline';

/** Snake's field, as large as its box allows. */
@customElement('snake-field')
export class SnakeField extends AppElement {
  static override styles = stylesFrom(fieldCss);

  @property({ attribute: false }) state!: SnakeState;
  /** While the snake moves: brings the game up to now and says how far the step has come. */
  @property({ attribute: false }) follow:
    (() => { state: SnakeState; progress: number }) | undefined;
  @property({ type: Number }) progress = 1;
  /** Set for a preview, which lies as the game will, whatever its own box. */
  @property({ attribute: false }) isTurned: boolean | undefined;

  @query('canvas') private canvas!: HTMLCanvasElement | null;
  private readonly services = new ServicesConsumer(this);
  private readonly box = new ElementSize(this);
  private readonly apple = new Image();
  private view: GridView | undefined;
  private palette: Palette | undefined;
  private frame = 0;

  constructor() {
    super();
    new Subscription(this, () => lookChanged);
    // A phone may wipe the canvas while the app is away.
    new Subscription(this, () => this.services.store.platform.presence.returned);
    this.apple.onload = () => this.requestUpdate();
    this.apple.src = appleUrl;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.frame);
  }

  get isHeadInTopHalf(): boolean {
    const { view, state } = this;
    return view !== undefined && view.spotOf(itemAt(state.body, 0))[1] < view.rows / 2;
  }

  /** The game's direction for one on the screen. */
  unturned(direction: Direction): Direction {
    return turned(direction, this.view?.isTurned ? 1 : 0);
  }

  protected override render(): unknown {
    if (!this.box.size) return nothing;
    const { field } = this.state.setup;
    const view = (this.view = GridView.fitting(field, this.box.size, {
      isTurned: this.isTurned,
      hasLane: false,
    }));
    const [width, height] = [view.columns * view.cellPx, view.rows * view.cellPx];
    return html`
      <canvas
        class="${field.wraps ? 'open' : ''} ${this.state.crashed ? 'crashed' : ''}"
        role="img"
        aria-label=${describe(this.state, view)}
        width=${Math.round(width * devicePixelRatio)}
        height=${Math.round(height * devicePixelRatio)}
        ${styled(`--cell: ${view.cellPx}px; width: ${width}px; height: ${height}px`)}
        @contextrestored=${() => this.requestUpdate()}
      ></canvas>
    `;
  }

  protected override updated(): void {
    this.palette = paletteOf(COLOURS);
    cancelAnimationFrame(this.frame);
    // A resized canvas is blank, so this cannot wait for the next frame.
    this.draw(this.state, this.progress);
    if (this.follow && this.isConnected) this.frame = requestAnimationFrame(this.animateStep);
  }

  private readonly animateStep = (): void => {
    if (!this.follow) return;
    this.frame = requestAnimationFrame(this.animateStep);
    const { state, progress } = this.follow();
    this.draw(state, progress);
  };

  private draw(state: SnakeState, progress: number): void {
    const { canvas, view, palette, apple } = this;
    const pen = canvas?.getContext('2d');
    if (!canvas || !pen || !view || !palette) return;
    pen.setTransform(canvas.width / view.columns, 0, 0, canvas.height / view.rows, 0, 0);
    drawField(pen, { state, view, progress, palette }, apple);
  }
}

function describe({ body, heading, apple }: SnakeState, view: GridView): string {
  const facing = directionName(turned(heading, view.isTurned ? -1 : 0));
  const [x, y] = view.spotOf(itemAt(body, 0));
  if (apple === undefined) {
    return msg(
      str`Snake, length ${body.length}, heading ${facing}, head at row ${y + 1} column ${x + 1}`,
    );
  }
  const [appleX, appleY] = view.spotOf(apple);
  return msg(
    str`Snake, length ${body.length}, heading ${facing}, head at row ${y + 1} column ${x + 1}, apple at row ${appleY + 1} column ${appleX + 1}`,
  );
}
