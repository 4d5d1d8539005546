import { itemAt } from '../../core/lists';
import { mix } from './easing';
import type { Line, LinkEffect, Spot } from './scene';
import type { Frame } from './frame';
import {
  type Pen,
  type Point,
  type Shape,
  boxAround,
  fillCircle,
  pointOf,
  strokeThrough,
} from './shape';

/** In cells: a line begins at a tile's edge, and its glow is at most this wide. */
const TILE_REACH = 0.4;
const WIDEST = 0.5;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The part of a line between two distances from its start. */
function section(points: readonly Point[], from: number, to: number): Point[] {
  let passed = 0;
  return points.slice(1).flatMap((end, index): Point[] => {
    const start = itemAt(points, index);
    const length = distance(start, end);
    const [enters, leaves] = [Math.max(0, from - passed), Math.min(length, to - passed)];
    passed += length;
    if (enters >= leaves) return [];
    return [enters, leaves].map((along) => [
      mix(start[0], end[0], along / length),
      mix(start[1], end[1], along / length),
    ]);
  });
}

/** A route from one tile's edge towards the other's, as far as `share` of the way. */
export function pathOf({ layout }: Frame, corners: readonly Spot[], share = 1): Point[] {
  const points = corners.map((spot) => pointOf(layout, spot));
  const length = points.reduce((sum, at, index) => sum + distance(points[index - 1] ?? at, at), 0);
  const inset = TILE_REACH * layout.cell;
  return section(points, inset, mix(inset, length - inset, share));
}

function shapeAlong(key: string, path: readonly Point[], cell: number, draw: Shape['draw']): Shape {
  const reach = (cell * WIDEST) / 2 + 1;
  const boxes = path.map((point, index) => boxAround(point, reach, path[index - 1]));
  return { key: `${key} ${path.join()}`, boxes, draw };
}

export interface Glow {
  readonly colour: string;
  /** 1 is the usual width; up to 1.4. */
  readonly width: number;
  /** Another number gives the lightning along it other kinks. Without it there is none. */
  readonly spark?: number;
}

export function bolt({ layout, style }: Frame, path: readonly Point[], glow: Glow): Shape {
  const { cell } = layout;
  const { colour, width, spark } = glow;
  return shapeAlong(`bolt ${colour} ${width} ${spark ?? ''}`, path, cell, (pen) => {
    const layer = (opacity: number, paint: string, cells: number, points = path): void => {
      pen.globalAlpha = opacity;
      strokeThrough(pen, points, paint, cells * cell * width);
    };
    layer(0.16, colour, 0.35);
    layer(0.3, colour, 0.23);
    layer(1, colour, 0.125);
    layer(1, 'white', 0.05);
    if (spark !== undefined) layer(0.85, 'white', 0.022, kinked(path, cell, spark));
    if (style.linkEffect) drawBeads(pen, path, cell, width, style.linkEffect);
  });
}

/** An effect's shards, strung along a line. */
function drawBeads(
  pen: Pen,
  path: readonly Point[],
  cell: number,
  width: number,
  { shard, colours }: LinkEffect,
): void {
  const radius = Math.min(width, 1) * cell * (WIDEST / 2);
  const outline = new Path2D(shard);
  for (let index = 0; ; index++) {
    const [at] = section(path, (index + 0.2) * cell * WIDEST, Infinity);
    if (!at) return pen.resetTransform();
    pen.setTransform(radius, 0, 0, radius, ...at);
    pen.fillStyle = itemAt(colours, index % colours.length);
    pen.fill(outline);
  }
}

function kinked(path: readonly Point[], cell: number, seed: number): Point[] {
  const stray = (step: number): number => Math.sin((step + seed) * 12.9 + step ** 2) * cell * 0.15;
  return path.flatMap((end, index) => {
    const start = path[index - 1] ?? end;
    const steps = Math.ceil(distance(start, end) / (cell * 0.28));
    return Array.from({ length: steps }, (_, step): Point => [
      mix(start[0], end[0], step / steps) + stray(step + index),
      mix(start[1], end[1], step / steps) + stray(step - index + 7),
    ]);
  });
}

/** Dash by dash, since the canvas's own dashes shift with the patch that is being drawn. */
function dotted(pen: Pen, path: readonly Point[], colour: string, cell: number): void {
  for (let from = 0; ; from += cell * 0.28) {
    const dash = section(path, from, from + cell * 0.1);
    if (dash.length === 0) return;
    strokeThrough(pen, dash, colour, cell * 0.1);
  }
}

export function dottedLine(frame: Frame, corners: readonly Spot[], colour: string): Shape {
  const [path, { cell }] = [pathOf(frame, corners), frame.layout];
  return shapeAlong(`dotted ${colour}`, path, cell, (pen) => dotted(pen, path, colour, cell));
}

/** A route that ends in a cross, on the edge of what blocked it. */
export function blockedLine(frame: Frame, corners: readonly Spot[], share = 1): Shape[] {
  const { layout, style } = frame;
  const { cell } = layout;
  const { wrong, tile } = style.colours;
  const path = pathOf(frame, corners, share);
  const line = shapeAlong(`blocked ${share}`, path, cell, (pen) => {
    dotted(pen, path, wrong, cell);
    const [x, y] = path.at(-1) ?? [0, 0];
    const arm = cell * 0.075;
    if (share < 1) return;
    fillCircle(pen, [x, y], cell * 0.225, tile);
    fillCircle(pen, [x, y], cell * 0.19, wrong);
    for (const slant of [arm, -arm]) {
      strokeThrough(
        pen,
        [
          [x - arm, y - slant],
          [x + arm, y + slant],
        ],
        tile,
        cell * 0.06,
      );
    }
  });
  const [x, y] = pointOf(layout, itemAt(corners, corners.length - 1));
  const blocker: Shape = {
    key: `blocker ${x} ${y}`,
    boxes: [boxAround([x, y], cell * 0.55)],
    draw(pen) {
      pen.beginPath();
      pen.roundRect(x - cell * 0.45, y - cell * 0.47, cell * 0.9, cell * 0.91, cell * 0.2);
      pen.strokeStyle = pen.fillStyle = wrong;
      pen.lineWidth = cell * 0.07;
      pen.stroke();
      pen.globalAlpha = 0.22;
      pen.fill();
    },
  };
  return share < 1 ? [line] : [blocker, line];
}

export function standingLine(frame: Frame, { kind, corners }: Line): Shape[] {
  if (kind === 'blocked') return blockedLine(frame, corners);
  const { colours, linkEffect } = frame.style;
  if (kind === 'lesson') return [dottedLine(frame, corners, colours.hint)];
  const colour = linkEffect?.colours[0] ?? colours.chosen;
  return [bolt(frame, pathOf(frame, corners), { colour, width: 1 })];
}
