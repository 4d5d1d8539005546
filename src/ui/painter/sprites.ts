import type { Face, Style } from './scene';
import { type Point, type Shape, boxAround } from './shape';
import { sketchPen } from './sketch-pen';
import { GLOW, type Look, drawPiece } from './tile-art';

export interface Pose {
  readonly at: Point;
  /** The side of its cell, in pixels. */
  readonly size: number;
  /** Below 1 while it turns over. */
  readonly widthShare?: number;
}

/** Each look of a piece, drawn once and then copied. */
export class Sprites {
  /** The size of cell that they are drawn for. They are stretched to any other. */
  cell = 0;
  private readonly faces = new Map<number, Face>();
  private readonly drawn = new Map<string, ImageBitmap>();

  takeFaces(cell: number, faces: readonly Face[]): void {
    this.cell = cell;
    for (const face of faces) {
      this.faces.get(face.face)?.picture.close();
      this.faces.set(face.face, face);
    }
    this.forget();
  }

  tintOf(face: number): string | undefined {
    return this.faces.get(face)?.tint;
  }

  shape(look: Look, style: Style, { at, size, widthShare = 1 }: Pose): Shape {
    const name = [look.kind, look.face, look.fuse, look.mark].join();
    const sprite = this.drawn.get(name) ?? this.draw(name, look, style);
    const height = Math.round((sprite.height * Math.round(size)) / this.cell);
    const width = Math.round(height * widthShare);
    const [left, top] = [Math.round(at[0] - width / 2), Math.round(at[1] - height / 2)];
    return {
      key: `${name} ${left} ${top} ${width} ${height}`,
      boxes: [boxAround([left, top], 0, [left + width, top + height])],
      draw: (pen) => pen.drawImage(sprite, left, top, width, height),
    };
  }

  forget(): void {
    for (const sprite of this.drawn.values()) sprite.close();
    this.drawn.clear();
  }

  close(): void {
    this.forget();
    for (const { picture } of this.faces.values()) picture.close();
  }

  private draw(name: string, look: Look, style: Style): ImageBitmap {
    const margin = look.mark || look.fuse !== undefined ? Math.ceil(this.cell * GLOW) : 0;
    const pen = sketchPen(this.cell + 2 * margin);
    pen.translate(margin, margin);
    drawPiece(pen, this.cell, look, style, this.faces.get(look.face ?? -1));
    const sprite = pen.canvas.transferToImageBitmap();
    this.drawn.set(name, sprite);
    return sprite;
  }
}
