import { itemAt, range } from '../../core/lists';
import { STEPS } from '../../games/snake/field';
import type { SnakeState } from '../../games/snake/game';
import type { GridView } from '../../ui/board/grid-view';
import type { Spot } from '../../ui/painter/scene';

export const COLOURS = [
  'stone',
  'stone-lip',
  'snake',
  'snake-edge',
  'badge',
  'tile',
  'heart',
  'on-badge',
] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

interface Scene {
  readonly state: SnakeState;
  readonly view: GridView;
  /** How far the last step has been shown, from 0 to 1. */
  readonly progress: number;
  readonly palette: Palette;
}

const BODY_WIDTH = 0.64;
const EDGE_WIDTH = 0.12;
const TAPER_CELLS = 1;
const TAPER_SLICES = 10;
const TIP_SHARE = 0.22;
const SPOT_RADIUS = 0.12;

/** Draws the walls, the apple and the snake on a canvas whose unit is one cell. */
export function drawField(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  apple: HTMLImageElement,
): void {
  const { state, view, palette } = scene;
  pen.clearRect(0, 0, view.columns, view.rows);

  const walls = state.setup.field.walls.map((wall) => view.spotOf(wall));
  const fillWalls = (colour: string, height: number): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (const [x, y] of walls) pen.roundRect(x + 0.03, y + 0.03, 0.94, height, 0.22);
    pen.fill();
  };
  fillWalls(palette['stone-lip'], 0.94);
  fillWalls(palette.stone, 0.8);

  if (state.apple !== undefined && apple.naturalWidth > 0) {
    const [x, y] = view.spotOf(state.apple);
    pen.drawImage(apple, x - 0.08, y - 0.1, 1.16, 1.16);
  }
  drawSnake(pen, scene);
}

function drawSnake(pen: CanvasRenderingContext2D, scene: Scene): void {
  const { view, palette } = scene;
  const spine = spineOf(scene);
  pen.lineCap = pen.lineJoin = 'round';
  // The spine runs on past the edges, so it is drawn once for each copy of the field that it enters.
  for (const shiftX of copiesAlong(spine, 0, view.columns)) {
    for (const shiftY of copiesAlong(spine, 1, view.rows)) {
      pen.save();
      pen.translate(shiftX + 0.5, shiftY + 0.5);
      drawBody(pen, spine, palette['snake-edge'], EDGE_WIDTH);
      drawBody(pen, spine, palette.snake, 0);
      drawSpots(pen, spine, scene);
      drawHead(pen, itemAt(spine, 0), scene);
      pen.restore();
    }
  }
}

/** The centre line from head to tail, part of the way through the step and unbroken by edges. */
function spineOf({ state, view, progress }: Scene): Spot[] {
  const places = state.vacated === undefined ? state.body : [...state.body, state.vacated];
  const spots: Spot[] = [];
  for (const [x, y] of places.map((place) => view.spotOf(place))) {
    const [lastX, lastY] = spots.at(-1) ?? [x, y];
    const nearest = (value: number, last: number, count: number): number =>
      value + Math.round((last - value) / count) * count;
    spots.push([nearest(x, lastX, view.columns), nearest(y, lastY, view.rows)]);
  }
  const head = between(itemAt(spots, 1), itemAt(spots, 0), progress);
  const [beforeTail, tail] = [itemAt(spots, spots.length - 2), itemAt(spots, spots.length - 1)];
  return [
    head,
    ...spots.slice(1, -1),
    between(tail, beforeTail, state.vacated === undefined ? 0 : progress),
  ];
}

function copiesAlong(spine: readonly Spot[], axis: 0 | 1, count: number): number[] {
  const copies = spine.flatMap((spot) => [
    Math.floor(spot[axis] / count),
    Math.floor(Math.ceil(spot[axis]) / count),
  ]);
  return [...new Set(copies)].map((copy) => -copy * count);
}

/** Strokes from the tail forwards: thin slices while it tapers, then one line. */
function drawBody(
  pen: CanvasRenderingContext2D,
  spine: readonly Spot[],
  colour: string,
  extraWidth: number,
): void {
  const stroke = (spots: readonly Spot[], width: number): void => {
    pen.lineWidth = width + extraWidth;
    pen.beginPath();
    for (const [x, y] of spots) pen.lineTo(x, y);
    pen.stroke();
  };
  pen.strokeStyle = colour;
  let index = spine.length - 1;
  for (let fromTip = 0; index > 0 && fromTip < TAPER_CELLS; index--) {
    const [from, to] = [itemAt(spine, index), itemAt(spine, index - 1)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    for (const slice of range(TAPER_SLICES)) {
      const share = Math.min(1, (fromTip += length / TAPER_SLICES) / TAPER_CELLS);
      const ends = [slice, slice + 1].map((end) => between(from, to, end / TAPER_SLICES));
      stroke(ends, BODY_WIDTH * (TIP_SHARE + (1 - TIP_SHARE) * Math.sin((share * Math.PI) / 2)));
    }
  }
  stroke(spine.slice(0, index + 1), BODY_WIDTH);
}

/** A spot on each segment. They travel with the body, which shows that it moves. */
function drawSpots(
  pen: CanvasRenderingContext2D,
  spine: readonly Spot[],
  { state, progress, palette }: Scene,
): void {
  pen.fillStyle = palette.badge;
  pen.beginPath();
  for (let index = 1; index < state.body.length - 1; index++) {
    const [x, y] = between(itemAt(spine, index + 1), itemAt(spine, index), progress);
    pen.moveTo(x, y);
    pen.arc(x, y, SPOT_RADIUS, 0, 2 * Math.PI);
  }
  pen.fill();
}

function drawHead(
  pen: CanvasRenderingContext2D,
  [x, y]: Spot,
  { state, view, palette }: Scene,
): void {
  const [stepX, stepY] = STEPS[state.heading];
  const oval = (
    colour: string,
    ahead: number,
    aside: number,
    length: number,
    width = length,
  ): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.ellipse(ahead, aside, length, width, 0, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.translate(x, y);
  pen.rotate(Math.atan2(stepY, stepX) - (view.isTurned ? Math.PI / 2 : 0));
  if (!state.crashed) oval(palette.heart, 0.56, 0, 0.2, 0.06);
  oval(palette['snake-edge'], 0, 0, 0.56, 0.52);
  oval(palette.snake, 0, 0, 0.5, 0.46);
  for (const side of [-0.22, 0.22]) {
    oval(palette.tile, 0.1, side, 0.18);
    oval(palette['on-badge'], 0.15, side, state.crashed ? 0.035 : 0.1, state.crashed ? 0.14 : 0.1);
  }
}

function between([fromX, fromY]: Spot, [toX, toY]: Spot, share: number): Spot {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}
