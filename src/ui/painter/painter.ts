import { changedBoxes, overlap, patchesOver } from './damage';
import { type EffectAnimation, animationOf } from './effects';
import { standingLine } from './lines';
import { optionShapes } from './numbers';
import { Pieces } from './pieces';
import type { Effect, Order, Scene } from './scene';
import type { Frame } from './frame';
import type { Box, Pen, Shape } from './shape';
import { Sprites } from './sprites';
import { tableMarks } from './table-marks';

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

type RunningEffect = EffectAnimation & { readonly startAt: number; readonly type: Effect['type'] };

/** Draws one board, only where it has changed, and asks for no frame once nothing moves. */
export class Painter {
  private readonly pen: Pen;
  private readonly sprites = new Sprites();
  private readonly pieces = new Pieces();
  private scene: Scene | undefined;
  /** Scenes wait here for the first pictures, so that a board arrives whole. */
  private waiting: Order | undefined;
  private marks: Shape[] = [];
  private running: RunningEffect[] = [];
  /** What is on the canvas, if that is known. */
  private drawn: readonly Shape[] | undefined;
  private frameRequest: number | undefined;
  private isClosed = false;

  constructor(private readonly canvas: HTMLCanvasElement | OffscreenCanvas) {
    // Either kind of canvas answers alike, but the compiler cannot choose among their overloads.
    const pen = (canvas as OffscreenCanvas).getContext('2d');
    if (!pen) throw new Error('The canvas cannot be drawn on');
    this.pen = pen;
    canvas.addEventListener('contextrestored', () => this.take({ type: 'repaint' }));
  }

  take(order: Order): void {
    if (this.isClosed) return;
    if (order.type === 'close') return this.close();
    if (order.type !== 'scene') this.drawn = undefined;
    if (order.type === 'repaint') this.sprites.forget();
    if (order.type === 'faces') {
      this.sprites.takeFaces(order.cell, order.faces);
      const { waiting } = this;
      this.waiting = undefined;
      if (waiting) this.take(waiting);
    } else if (order.type === 'scene') {
      if (this.sprites.cell > 0) this.show(order.scene, order.effects);
      else this.waiting = withEarlierEffects(order, this.waiting);
    }
    this.frameRequest ??= requestAnimationFrame(() => this.paint());
  }

  private show(scene: Scene, effects: readonly Effect[]): void {
    const now = performance.now();
    const before = this.scene ?? scene;
    const isRestyled = differ(before.style, scene.style);
    if (isRestyled) this.sprites.forget();
    if (isRestyled || differ(before.layout, scene.layout)) this.drawn = undefined;

    const isCut =
      before.layout.columns !== scene.layout.columns ||
      Boolean(before.hidesFaces) ||
      Boolean(scene.hidesFaces);
    // A blocked route explains one tap, and would mislead after the next.
    const hasMoved = differ(before.pieces, scene.pieces);
    this.running = this.running.filter(({ type }) => !isCut && !(type === 'blocked' && hasMoved));
    for (const effect of scene.hidesFaces ? [] : effects) {
      const animation = animationOf(effect);
      if (animation) this.running.push({ ...animation, startAt: now, type: effect.type });
    }
    this.pieces.show(scene, effects, now, isCut || scene.style.isStill);
    this.marks = tableMarks(scene);
    this.scene = scene;
  }

  private paint(): void {
    this.frameRequest = undefined;
    const { scene, sprites } = this;
    if (!scene) return;
    const now = performance.now();
    const frame: Frame = { now, layout: scene.layout, style: scene.style, sprites };
    this.running = this.running.filter(({ startAt, ms }) => now < startAt + ms);
    const shapes = [
      ...this.marks,
      ...this.pieces.shapes(frame),
      ...(scene.line && !scene.hidesFaces ? standingLine(frame, scene.line) : []),
      ...(scene.options && !scene.hidesFaces ? optionShapes(frame, scene.options) : []),
      ...this.running.flatMap((each) => each.shapes(frame, now - each.startAt)),
    ];
    for (const area of this.staleAreas(scene, shapes)) this.redraw(area, shapes);
    this.drawn = shapes;
    if (this.running.length > 0 || now < this.pieces.restAt) {
      this.frameRequest = requestAnimationFrame(() => this.paint());
    }
  }

  private staleAreas({ layout }: Scene, shapes: readonly Shape[]): Box[] {
    const { canvas, drawn } = this;
    const { width, height, cell } = layout;
    if (drawn) return patchesOver(changedBoxes(drawn, shapes), layout, Math.ceil(cell / 2));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    return [[0, 0, width, height]];
  }

  private redraw(area: Box, shapes: readonly Shape[]): void {
    const { pen } = this;
    const [left, top, right, bottom] = area;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    for (const shape of shapes) {
      if (!shape.boxes.some((box) => overlap(box, area))) continue;
      pen.globalAlpha = 1;
      shape.draw(pen);
    }
    pen.restore();
  }

  private close(): void {
    this.isClosed = true;
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.sprites.close();
    // Its pixels go now, and not whenever the collector next runs.
    Object.assign(this.canvas, { width: 0, height: 0 });
  }
}

function withEarlierEffects(order: Order & { type: 'scene' }, earlier: Order | undefined): Order {
  const effects = earlier?.type === 'scene' ? earlier.effects : [];
  return { ...order, effects: [...effects, ...order.effects] };
}
