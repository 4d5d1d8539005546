import { itemAt, range } from '../../core/lists';
import { easeOut, mix, progress } from './easing';
import type { Spot } from './scene';
import type { Frame } from './frame';
import { type Point, type Shape, boxAround, keptOnCanvas, pointOf } from './shape';

export const SHARD_MS = 370;
/** In cells. How far the fastest shard of a plain pair flies, and how far each one sinks. */
const SPREAD = 1.25;
const SINK = 0.85;
const SPLINTER = 'M1 0-.67.75-.65-.76';

interface Shard {
  readonly angle: number;
  readonly reach: number;
  readonly size: number;
  readonly spin: number;
}

/** The shards of one tile. `force` is 1 for a plain pair. */
export function scatter(count: number, force: number): Shard[] {
  return range(count).map((index) => ({
    angle: ((index + Math.random()) / count) * 2 * Math.PI,
    reach: mix(0.45, 1, Math.random()) * SPREAD * force,
    size: mix(0.11, 0.2, Math.random()),
    spin: mix(-9, 9, Math.random()),
  }));
}

export function flyingShards(
  { layout, style }: Frame,
  from: Spot,
  shards: readonly Shard[],
  colours: readonly string[],
  done: number,
): Shape[] {
  if (done <= 0 || done >= 1) return [];
  const [startX, startY] = pointOf(layout, from);
  const { shard = SPLINTER, sink = SINK } = style.linkEffect ?? {};
  const outline = new Path2D(shard);
  return shards.map(({ angle, reach, size, spin }, index) => {
    const flown = mix(0.2, reach, easeOut(done)) * layout.cell;
    const x = startX + Math.cos(angle) * flown;
    const y = startY + Math.sin(angle) * flown + sink * layout.cell * (done - 0.3) * done;
    const radius = size * layout.cell * (1 - done ** 3);
    return {
      boxes: [boxAround([x, y], radius + 1)],
      draw(pen) {
        const turned = angle + spin * done;
        const [cos, sin] = [Math.cos(turned) * radius, Math.sin(turned) * radius];
        pen.setTransform(cos, sin, -sin, cos, x, y);
        pen.fillStyle = itemAt(colours, index % colours.length);
        pen.fill(outline);
        pen.resetTransform();
      },
    };
  });
}

/** A ring that spreads to a radius of `cells`, and thins away. */
export function wave(
  { layout }: Frame,
  from: Spot,
  cells: number,
  colour: string,
  done: number,
): Shape[] {
  if (done <= 0 || done >= 1) return [];
  const [x, y] = pointOf(layout, from);
  const radius = mix(0.4, cells, easeOut(done)) * layout.cell;
  const width = layout.cell * 0.13 * Math.sqrt(cells) * (1 - done);
  const draw: Shape['draw'] = (pen) => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.globalAlpha = 1 - done;
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  };
  return [{ boxes: [boxAround([x, y], radius + width + 1)], draw }];
}

export interface Caption {
  readonly text: string;
  readonly over: Point;
  /** The height of its letters, in cells. */
  readonly size: number;
  readonly colour: string;
}

/** Points that rise from a pair. They stay on the canvas, however near its edge that was. */
export function risingCaption({ layout, style }: Frame, caption: Caption, done: number): Shape {
  const { text, over, colour } = caption;
  const { cell, width, height } = layout;
  const shown = style.isStill ? 0.5 : done;
  // It shrinks away, since faded letters would look muddy on the tiles.
  const swell = mix(0.6, 1, easeOut(progress(shown, 0.2))) - progress(shown - 0.88, 0.12) ** 2;
  const size = Math.round(caption.size * cell * swell);
  const [halfWidth, halfHeight] = [size * (0.4 * text.length + 0.2), size * 0.75];
  const risen = cell * mix(0.25, 0.95, easeOut(progress(shown, 0.6)));
  const x = keptOnCanvas(over[0], halfWidth, width);
  const y = keptOnCanvas(over[1] - risen, halfHeight, height);
  return {
    key: `caption ${text} ${x} ${y} ${size}`,
    boxes: [[x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight]],
    draw(pen) {
      pen.font = `800 ${size}px system-ui, sans-serif`;
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      pen.lineJoin = 'round';
      pen.lineWidth = size * 0.24;
      pen.strokeStyle = style.colours['tile-outline'];
      pen.strokeText(text, x, y);
      pen.fillStyle = colour;
      pen.fillText(text, x, y);
    },
  };
}
