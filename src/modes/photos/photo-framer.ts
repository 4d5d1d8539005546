import { msg } from '@lit/localize';
import { type PropertyValues, type TemplateResult, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type Frame, frameAround, movedFrame } from '../../core/photo-frame';
import type { PhotoTile } from '../../store/formats/photo';
import type { Photos } from '../../store/photos';
import { isShortcut } from '../../ui/input/key-listener';
import { preventFling } from '../../ui/input/pointers';
import { type Point, distance } from '../../ui/input/presses';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { ObjectUrl } from '../../ui/kit/object-url';
import { styled } from '../../ui/kit/styled';
import framerCss from './photo-framer.css?inline';

const GROWTH = 1.15;
/** An arrow moves the frame by this share of its side. */
const STEP = 0.1;
const KEYS: Partial<Record<string, { x?: number; y?: number; scale?: number }>> = {
  ArrowLeft: { x: -STEP },
  ArrowRight: { x: STEP },
  ArrowUp: { y: -STEP },
  ArrowDown: { y: STEP },
  '+': { scale: GROWTH },
  '=': { scale: GROWTH },
  '-': { scale: 1 / GROWTH },
};

/**
 * A photo with a square on it, which is moved by drag, pinch, wheel, buttons and keys.
 *
 * @fires frame - Where the square has been left.
 */
@customElement('photo-framer')
export class PhotoFramer extends AppElement {
  static override styles = stylesFrom(framerCss);

  @property({ attribute: false }) photos!: Photos;
  @property({ attribute: false }) tile!: PhotoTile;

  @query('.photo') private picture!: HTMLElement;
  /** It runs ahead of the tile's own, which has to be cut and stored first. */
  @state() private frame!: Frame;
  private readonly photo = new ObjectUrl(this);
  private readonly fingers = new Map<number, Point>();
  /** The frame and the fingers as they were when one last landed or lifted. */
  private grip: { readonly frame: Frame; readonly fingers: readonly Point[] } | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { tile } = this;
    if (changed.has('tile') && changed.get('tile')?.id !== tile.id) this.frame = tile.frame;
    this.photo.follow(tile.photo, async () => {
      const bytes = await this.photos.whole(tile.photo);
      return bytes && new Blob([bytes], { type: 'image/jpeg' });
    });
  }

  protected override render(): TemplateResult {
    const { width, height } = this.tile.size;
    const { left, top, side } = this.frame;
    const { url } = this.photo;
    const place = `left: ${(100 * left) / width}%; top: ${(100 * top) / height}%; width: ${(100 * side) / width}%`;
    const sizer = (sign: string, label: string, scale: number): TemplateResult =>
      html`<button
        class="button square"
        data-quick
        data-repeats
        aria-label=${label}
        @click=${() => this.nudge({ scale })}
      >
        ${sign}
      </button>`;
    return html`
      <div
        class="room"
        role="application"
        tabindex="0"
        aria-label=${msg('Frame. The arrows move it, and + and − size it.')}
        @pointerdown=${this.onDown}
        @pointermove=${this.onMove}
        @pointerup=${this.onUp}
        @pointercancel=${this.onUp}
        @touchmove=${preventFling}
        @wheel=${this.onWheel}
        @keydown=${this.onKey}
      >
        <div class="photo" ${styled(`--ratio: ${width / height}`)}>
          ${url && html`<img src=${url} alt="" draggable="false" />`}
          <i ${styled(place)}></i>
        </div>
      </div>
      <div class="sizers">
        ${sizer('−', msg('Smaller frame'), 1 / GROWTH)}
        <small class="soft">${msg('Drag and pinch to frame a tile')}</small>
        ${sizer('+', msg('Larger frame'), GROWTH)}
      </div>
    `;
  }

  private pointOf({ x, y }: PointerEvent): Point {
    const box = this.picture.getBoundingClientRect();
    const scale = this.tile.size.width / box.width;
    return { x: (x - box.left) * scale, y: (y - box.top) * scale };
  }

  private onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) this.fingers.clear();
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.pointOf(event));
    this.takeGrip();
  }

  private onMove(event: PointerEvent): void {
    if (!this.grip || !this.fingers.has(event.pointerId)) return;
    this.fingers.set(event.pointerId, this.pointOf(event));
    const { frame, fingers } = this.grip;
    const [from, to] = [spanOf(fingers), spanOf([...this.fingers.values()])];
    const [x, y] = [frame.left + to.x - from.x, frame.top + to.y - from.y];
    const side = frame.side * (from.width > 0 ? to.width / from.width : 1);
    this.frame = frameAround(x + frame.side / 2, y + frame.side / 2, side, this.tile.size);
  }

  private onUp({ pointerId }: PointerEvent): void {
    if (!this.fingers.delete(pointerId)) return;
    this.takeGrip();
    if (this.fingers.size === 0) this.send('frame', this.frame);
  }

  private takeGrip(): void {
    this.grip = { frame: this.frame, fingers: [...this.fingers.values()] };
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.nudge({ scale: GROWTH ** (Math.sign(event.deltaY) / 2) });
  }

  private onKey(event: KeyboardEvent): void {
    const change = isShortcut(event) ? undefined : KEYS[event.key];
    if (!change) return;
    event.preventDefault();
    const { x = 0, y = 0, scale } = change;
    this.nudge({ x: x * this.frame.side, y: y * this.frame.side, scale });
  }

  private nudge(by: Parameters<typeof movedFrame>[2]): void {
    this.frame = movedFrame(this.frame, this.tile.size, by);
    this.send('frame', this.frame);
  }
}

/** The middle of the first two fingers, and how far apart they are. */
function spanOf([first = { x: 0, y: 0 }, second = first]: readonly Point[]): Point & {
  width: number;
} {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    width: distance(first, second),
  };
}
