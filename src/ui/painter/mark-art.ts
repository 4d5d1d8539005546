// Keys, padlocks, fuses and a gilded tile's sparkle. Lengths are in cells, from a cell's top left corner.

import { SHORT_FUSE } from '../../games/link/board/marks';
import type { Colours } from './scene';
import { type Pen, fillCircle } from './shape';

/** Drawings are on a grid of 100 to the cell. */
const KEY = 'M45 42L73 70M63 60L55 68M72 69L64 77M48 33A12 12 0 1 0 24 33A12 12 0 1 0 48 33';
const SHACKLE = 'M70 69V63A6 6 0 0 1 82 63V69';
const SPARKS = 'M24 3V53M-1 28H49M6 10L42 46M42 10L6 46';
const SPARKLE = 'M80 6Q82 18 94 20Q82 22 80 34Q78 22 66 20Q78 18 80 6Z';

export function drawKey(pen: Pen, colours: Colours): void {
  strokePath(pen, KEY, colours['tile-outline'], 15);
  strokePath(pen, KEY, colours.tile, 7);
}

export function drawPadlock(pen: Pen, colours: Colours): void {
  fillCircle(pen, [0.76, 0.72], 0.24, colours.tile);
  fillCircle(pen, [0.76, 0.72], 0.215, colours['tile-outline']);
  strokePath(pen, SHACKLE, colours['combo-0'], 4.5);
  pen.fillStyle = colours['combo-0'];
  pen.fillRect(0.645, 0.68, 0.23, 0.16);
}

export function drawSparkle(pen: Pen, colours: Colours): void {
  fillCircle(pen, [0.8, 0.2], 0.19, colours['coin-rim']);
  strokePath(pen, SPARKLE, colours.tile, 5);
}

/** A short fuse differs in outline too, for eyes that cannot tell its colour. */
export function drawFuse(pen: Pen, pairs: number, colours: Colours): void {
  const isShort = pairs <= SHORT_FUSE;
  const colour = colours[isShort ? 'fuse' : 'tile-outline'];
  pen.save();
  pen.translate(0.54, -0.08);
  if (isShort) strokePath(pen, SPARKS, colours['combo-0'], 12);
  fillCircle(pen, [0.24, 0.28], 0.24, colours[isShort ? 'combo-0' : 'tile']);
  fillCircle(pen, [0.24, 0.28], 0.215, colour);
  // Browsers do not scale up a font of less than a pixel well.
  pen.scale(0.01, 0.01);
  pen.font = `800 ${pairs > 9 ? 28 : 35}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = colours.tile;
  pen.fillText(String(pairs), 24, pairs > 9 ? 38 : 40, 37);
  pen.restore();
}

function strokePath(pen: Pen, path: string, colour: string, width: number): void {
  pen.save();
  pen.scale(0.01, 0.01);
  pen.lineCap = 'round';
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
  pen.restore();
}
