import type { Pictures } from '../kit/look/pictures';
import type { Face } from '../painter/scene';
import { sketchPen } from '../painter/sketch-pen';

/** A clear picture is this much larger, as far as a tile has room. Lengths are in cells. */
const GROWTH = 1.16;
const LARGEST_SHARE = 0.88;
const CONTOUR = 0.024;
const CONTOUR_COLOUR = '#000';
/** Copies of a picture, moved this many ways, run together into its contour. */
const CONTOUR_STEPS = 12;
/** How much of a picture is multiplied with itself, which darkens all but its white. */
const DEEPENING = 0.4;
const PHOTO = { share: 0.84, radius: 0.18, frame: 0.045 };

/** A face's picture for cells of this many pixels. A clear one is larger, deeper and outlined. */
export async function drawFace(
  pictures: Pictures,
  face: number,
  cell: number,
  isClear: boolean,
): Promise<Face> {
  const image = new Image();
  await new Promise((resolve, reject) =>
    Object.assign(image, { onload: resolve, onerror: reject, src: pictures.url(face) }),
  );
  const frame = pictures.own?.frameOf(face);
  if (frame) return { face, tint: frame, ...framedPhoto(image, cell, frame) };
  const share = isClear ? Math.min(pictures.share * GROWTH, LARGEST_SHARE) : pictures.share;
  const contour = isClear && !pictures.isInked ? cell * CONTOUR : 0;
  const margin = Math.ceil(contour);
  const side = Math.round(cell * share);
  const pen = sketchPen(side + 2 * margin);
  pen.drawImage(image, margin, margin, side, side);
  if (isClear) deepen(pen);
  if (contour) addContour(pen, contour);
  const picture = pen.canvas.transferToImageBitmap();
  return { face, picture, tint: pictures.tint(face), share: picture.width / cell };
}

/** A photo fills its tile, with round corners, in a frame of its own colour. */
function framedPhoto(
  image: HTMLImageElement,
  cell: number,
  colour: string,
): Pick<Face, 'picture' | 'share'> {
  const side = Math.round(cell * PHOTO.share);
  const pen = sketchPen(side);
  pen.beginPath();
  pen.roundRect(0, 0, side, side, cell * PHOTO.radius);
  pen.save();
  pen.clip();
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, side, side);
  pen.strokeStyle = colour;
  // Only its inner half shows.
  pen.lineWidth = 2 * cell * PHOTO.frame;
  pen.stroke();
  pen.restore();
  return { picture: pen.canvas.transferToImageBitmap(), share: side / cell };
}

function deepen(pen: OffscreenCanvasRenderingContext2D): void {
  pen.globalCompositeOperation = 'multiply';
  pen.globalAlpha = DEEPENING;
  pen.drawImage(pen.canvas, 0, 0);
  pen.globalAlpha = 1;
}

function addContour(pen: OffscreenCanvasRenderingContext2D, width: number): void {
  const side = pen.canvas.width;
  const shadow = sketchPen(side);
  shadow.fillStyle = CONTOUR_COLOUR;
  shadow.fillRect(0, 0, side, side);
  shadow.globalCompositeOperation = 'destination-in';
  shadow.drawImage(pen.canvas, 0, 0);
  pen.globalCompositeOperation = 'destination-over';
  for (let step = 0; step < CONTOUR_STEPS; step++) {
    const angle = (2 * Math.PI * step) / CONTOUR_STEPS;
    pen.drawImage(shadow.canvas, width * Math.cos(angle), width * Math.sin(angle));
  }
}
