import { isEasyOnEyes } from '../kit/look/look';
import type { Pictures } from '../kit/look/pictures';
import type { Order } from '../painter/scene';
import { drawFace } from './face-art';

/** While a pinch or a window changes the size, the old pictures are stretched. */
const SETTLING_MS = 150;

/** Keeps a painter supplied with sharp pictures. A worker cannot read SVG, so the page draws them. */
export class FaceSupply {
  private readonly faces = new Set<number>();
  private pictures: Pictures | undefined;
  private cell = 0;
  private isClear = false;
  private settling: ReturnType<typeof setTimeout> | undefined;
  private lastDelivery: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly send: (order: Order) => void,
    private readonly logError: (error: unknown) => void,
  ) {}

  /** `cell` is in the canvas's pixels. */
  provide(pictures: Pictures | undefined, faces: readonly number[], cell: number): void {
    const isClear = isEasyOnEyes();
    const isRenewed = this.cell === 0 || pictures !== this.pictures || isClear !== this.isClear;
    const isResized = cell !== this.cell;
    if (isRenewed) this.faces.clear();
    const missing = new Set(faces.filter((face) => !this.faces.has(face)));
    for (const face of missing) this.faces.add(face);
    this.pictures = pictures;
    this.cell = cell;
    this.isClear = isClear;
    if (isRenewed || missing.size > 0) this.deliver(missing);
    if (isRenewed || !isResized) return;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.renew(), SETTLING_MS);
  }

  /** Draws every picture again, from which the painter makes its sprites and the board anew. */
  renew(): void {
    this.deliver(this.faces);
  }

  stop(): void {
    clearTimeout(this.settling);
  }

  private deliver(wanted: ReadonlySet<number>): void {
    const { pictures, cell, isClear } = this;
    const drawing = Promise.all(
      pictures ? [...wanted].map((face) => drawFace(pictures, face, cell, isClear)) : [],
    );
    // In order, or a slow delivery would replace a newer one.
    this.lastDelivery = Promise.all([drawing, this.lastDelivery]).then(
      ([faces]) => this.send({ type: 'faces', cell, faces }),
      this.logError,
    );
  }
}
