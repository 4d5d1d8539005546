import type { Size } from './size';

/** The square of a photo that a tile shows, in the photo's pixels. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** A frame is at least this share of the photo's shorter side. */
const LEAST_SHARE = 0.08;

/** The frame nearest to a centre and a side that lies wholly on the photo. */
export function frameAround(x: number, y: number, wantedSide: number, photo: Size): Frame {
  const most = Math.min(photo.width, photo.height);
  const side = Math.max(1, Math.round(Math.min(Math.max(wantedSide, LEAST_SHARE * most), most)));
  const start = (centre: number, length: number): number =>
    Math.round(Math.min(Math.max(centre - side / 2, 0), length - side));
  return { left: start(x, photo.width), top: start(y, photo.height), side };
}

export function movedFrame({ left, top, side }: Frame, photo: Size, by: Partial<Move>): Frame {
  const { x = 0, y = 0, scale = 1 } = by;
  return frameAround(left + side / 2 + x, top + side / 2 + y, side * scale, photo);
}

interface Move {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** The largest square. In an upright photo it lies above the middle, where faces are. */
export const firstFrame = (photo: Size): Frame =>
  frameAround(photo.width / 2, photo.height * 0.42, Infinity, photo);

/** Where the next tile of a photo begins: smaller than the last, and beside it if there is room. */
export function nextFrame(last: Frame, photo: Size): Frame {
  const side = Math.min(last.side, Math.min(photo.width, photo.height) / 2);
  const right = last.left + last.side;
  const x = right + side / 2 <= photo.width ? right + side / 2 : side / 2;
  return frameAround(x, last.top + last.side / 2, side, photo);
}
