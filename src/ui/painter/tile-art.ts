import { drawFuse, drawKey, drawPadlock, drawSparkle } from './mark-art';
import type { Colours, Face, Mark, Piece, Stroke, Style } from './scene';
import { type Pen, fillCircle, strokeThrough } from './shape';

/** What tells one sprite from another. */
export type Look = Pick<Piece, 'kind' | 'face' | 'fuse' | 'mark'>;

/** Lengths here are in cells, from a cell's top left corner. */
const SIDE = 0.04;
const TOP = 0.025;
const WIDTH = 1 - 2 * SIDE;
const HEIGHT = 0.84;
const THICKNESS = 0.085;
const RADIUS = 0.2;
/** With Easy on the eyes a tile is flat: its top covers its lip, and has more room for a picture. */
const FULL_HEIGHT = HEIGHT + THICKNESS;

/** How far a mark's glow reaches beyond the cell. */
export const GLOW = 0.24;

interface Ring {
  readonly colour: keyof Colours;
  readonly width: number;
  /** So that marks differ in more than colour. */
  readonly isDashed?: boolean;
  /** A dark line round it parts it from a tile of a like tint. */
  readonly isEdged?: boolean;
}

/** Amber is for the chosen tile alone. */
const RINGS: Record<Mark, Ring> = {
  chosen: { colour: 'chosen', width: 0.07 },
  taught: { colour: 'hint', width: 0.07, isEdged: true },
  twin: { colour: 'combo-3', width: 0.08, isDashed: true },
  hinted: { colour: 'hint', width: 0.09, isDashed: true },
  wrong: { colour: 'wrong', width: 0.09, isDashed: true },
  matched: { colour: 'tile-back-lip', width: 0.045 },
};

const CRACKS: readonly Stroke[] = [
  ['M62 6 55 26 68 40 62 52M8 60 26 56 38 70', '#00000042', 2.8],
  ['M28 28h.1', '#ffffff38', 12],
  ['M76 70h.1', '#00000042', 9],
];

const CLOUD: readonly Stroke[] = [
  ['M27 68a16 16 0 0 1-1-32 22 22 0 0 1 43-2 17 17 0 0 1 4 34z', '#fff'],
];

/** Draws one piece. The pen's origin is the cell's corner, on a whole pixel. */
export function drawPiece(pen: Pen, cell: number, look: Look, style: Style, face?: Face): void {
  const { kind, fuse, mark } = look;
  const { colours, material, isEasyOnEyes } = style;
  const height = isEasyOnEyes ? FULL_HEIGHT : HEIGHT;
  const inCells = (draw: () => void): void => {
    pen.save();
    pen.scale(cell, cell);
    draw();
    pen.restore();
  };
  const ownTint = face && !isEasyOnEyes ? face.tint : colours.tile;
  const tint = mark === 'chosen' ? colours['combo-0'] : ownTint;
  const [top, foot, lip] = (
    {
      tile: [colours.tile, tint, material?.lip ?? colours['tile-lip']],
      gilded: [colours.tile, colours['combo-0'], colours['coin-rim']],
      frozen: [colours.tile, colours.ice, colours['ice-lip']],
      'face-down': [colours['tile-back'], colours['tile-back'], colours['tile-back-lip']],
      clouded: [colours.ice, colours.stone, colours['stone-lip']],
      locked: [colours.tile, colours.tile, colours['stone-lip']],
      key: [colours['combo-0'], colours.chosen, colours['coin-rim']],
      stone: [colours.stone, colours['stone-lip'], colours['stone-lip']],
    } as const
  )[kind];

  const drawVeil = (): void => {
    if (kind === 'frozen') drawIce(pen, colours, height);
    if (kind === 'locked') drawShade(pen, colours, height);
    if (kind === 'gilded') outline(pen, colours['coin-rim'], 0.05, height, 0.025);
  };

  inCells(() => {
    if (mark && mark !== 'matched') drawGlow(pen, colours[RINGS[mark].colour], cell);
    if (isEasyOnEyes) {
      // Only its outer half shows, so it takes no room from the picture.
      outline(pen, colours['tile-outline'], 2 * TOP, height);
      drawTop(pen, top, foot, height);
      // Behind the picture, which it would dim.
      drawVeil();
    } else drawBlock(pen, top, foot, lip);
    if (material && kind === 'tile') drawStrokes(pen, material.strokes);
  });
  if (face) {
    // In whole pixels, or the picture would blur.
    const side = Math.round(cell * face.share);
    const [x, y] = [Math.round((cell - side) / 2), Math.round(cell * middleOf(height) - side / 2)];
    pen.drawImage(face.picture, x, y, side, side);
  }
  inCells(() => {
    if (!isEasyOnEyes) drawVeil();
    if (kind === 'face-down') drawBack(pen, colours, height);
    if (kind === 'stone') drawStrokes(pen, CRACKS);
    if (kind === 'clouded') drawStrokes(pen, CLOUD);
    if (kind === 'key') drawKey(pen, colours);
    if (mark) drawRing(pen, RINGS[mark], colours);
    if (mark === 'matched') drawTick(pen, colours);
    if (kind === 'locked') drawPadlock(pen, colours);
    if (kind === 'gilded') drawSparkle(pen, colours);
    if (fuse !== undefined) drawFuse(pen, fuse, colours);
  });
}

const middleOf = (height: number): number => TOP + height / 2;

function trace(pen: Pen, top: number, height: number, inset = 0): void {
  pen.beginPath();
  pen.roundRect(SIDE + inset, top + inset, WIDTH - 2 * inset, height - 2 * inset, RADIUS - inset);
}

function fill(pen: Pen, paint: string | CanvasGradient, top: number, height = HEIGHT): void {
  trace(pen, top, height);
  pen.fillStyle = paint;
  pen.fill();
}

function outline(pen: Pen, colour: string, width: number, height = HEIGHT, inset = 0): void {
  trace(pen, TOP, height, inset);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function drawGlow(pen: Pen, colour: string, cell: number): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = GLOW * cell;
  // Twice, for a glow that shows beside ivory.
  fill(pen, colour, TOP, FULL_HEIGHT);
  pen.fill();
  pen.restore();
}

function drawBlock(pen: Pen, top: string, foot: string, lip: string): void {
  fill(pen, 'rgb(0 0 0 / 28%)', TOP + THICKNESS + 0.04);
  fill(pen, foot, TOP + THICKNESS);
  pen.globalAlpha = 0.62;
  fill(pen, lip, TOP + THICKNESS);
  pen.globalAlpha = 1;
  drawTop(pen, top, foot, HEIGHT);
  outline(pen, 'rgb(255 255 255 / 38%)', 0.022, HEIGHT, 0.011);
}

function drawTop(pen: Pen, top: string, foot: string, height: number): void {
  const shade = pen.createLinearGradient(0, TOP + 0.12, 0, TOP + height);
  shade.addColorStop(0, top);
  shade.addColorStop(1, foot);
  fill(pen, shade, TOP, height);
}

function drawIce(pen: Pen, colours: Colours, height: number): void {
  pen.globalAlpha = 0.36;
  fill(pen, colours['ice-lip'], TOP, height);
  pen.globalAlpha = 0.85;
  const glint = (from: number, to: number, width: number): void =>
    strokeThrough(
      pen,
      [
        [from, to],
        [to, from],
      ],
      'white',
      width,
    );
  glint(0.14, 0.48, 0.07);
  glint(0.56, 0.78, 0.04);
  pen.globalAlpha = 1;
  outline(pen, colours['ice-lip'], 0.07, height, 0.035);
}

function drawShade(pen: Pen, colours: Colours, height: number): void {
  pen.globalAlpha = 0.16;
  fill(pen, colours['stone-lip'], TOP, height);
  pen.globalAlpha = 1;
  outline(pen, colours['stone-lip'], 0.06, height, 0.03);
}

function drawBack(pen: Pen, colours: Colours, height: number): void {
  outline(pen, colours.tile, 0.04, height, 0.02);
  pen.save();
  pen.translate(0.5, middleOf(height));
  pen.rotate(Math.PI / 4);
  pen.strokeStyle = colours['tile-back-lip'];
  pen.lineWidth = 0.035;
  pen.beginPath();
  for (const reach of [0.19, 0.09]) pen.roundRect(-reach, -reach, 2 * reach, 2 * reach, 0.05);
  pen.stroke();
  pen.restore();
}

/** They are cut to the tile's top. */
function drawStrokes(pen: Pen, strokes: readonly Stroke[]): void {
  pen.save();
  trace(pen, TOP, HEIGHT);
  pen.clip();
  pen.scale(0.01, 0.01);
  pen.lineCap = pen.lineJoin = 'round';
  for (const [path, colour, width] of strokes) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width ?? 1;
    pen[width ? 'stroke' : 'fill'](new Path2D(path));
  }
  pen.restore();
}

function drawRing(pen: Pen, { colour, width, isDashed, isEdged }: Ring, colours: Colours): void {
  if (isEdged) outline(pen, colours['tile-outline'], width, FULL_HEIGHT, 0.035);
  if (isDashed) {
    outline(pen, colours['tile-outline'], width, FULL_HEIGHT);
    pen.setLineDash([0.2, 0.078]);
  }
  pen.lineCap = 'butt';
  outline(pen, colours[colour], width, FULL_HEIGHT, isDashed ? 0 : 0.01);
  pen.setLineDash([]);
}

function drawTick(pen: Pen, colours: Colours): void {
  fillCircle(pen, [0.83, 0.15], 0.11, colours['tile-back-lip']);
  strokeThrough(
    pen,
    [
      [0.78, 0.15],
      [0.82, 0.19],
      [0.88, 0.11],
    ],
    colours.tile,
    0.03,
  );
}
