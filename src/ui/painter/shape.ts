import type { Layout, Spot } from './scene';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** In the canvas's pixels. */
export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** One thing in one frame. */
export interface Shape {
  /** Equal for shapes that draw the same pixels. One that changes in each frame has none. */
  readonly key?: string;
  /** It draws nowhere else. */
  readonly boxes: readonly Box[];
  draw(pen: Pen): void;
}

/** The middle of a cell, or of the lane beside it. */
export function pointOf(layout: Layout, [x, y]: Spot): Point {
  const { left, top, cell, columns, rows, lane } = layout;
  const along = (index: number, count: number, outside: number): number => {
    if (index === -1) return -outside;
    return index === count ? count * cell + outside : (index + 0.5) * cell;
  };
  return [left + along(x, columns, lane[0]), top + along(y, rows, lane[1])];
}

/** The pixel nearest to `at` round which `half` to either side still fits a canvas's `length`. */
export const keptOnCanvas = (at: number, half: number, length: number): number =>
  Math.round(Math.max(half, Math.min(at, length - half)));

export function boxAround([x, y]: Point, reach: number, [toX, toY]: Point = [x, y]): Box {
  return [
    Math.min(x, toX) - reach,
    Math.min(y, toY) - reach,
    Math.max(x, toX) + reach,
    Math.max(y, toY) + reach,
  ];
}

export function strokeThrough(
  pen: Pen,
  points: readonly Point[],
  colour: string,
  width: number,
): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function fillCircle(pen: Pen, [x, y]: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
