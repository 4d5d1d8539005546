import { msg } from '@lit/localize';
import { addressOfDrawing, landscapeDrawing } from './landscape';
import { CARD } from './outlines';
import { type Postcard, isFramed } from './postcard';

const PIXELS_PER_UNIT = 5;
/** In the card's units. The caption is in the margin below. */
const MARGIN = 9;
const CAPTION = 27;
/** A longer name is narrowed, to leave the rest of the width to the game's. */
const NAME_SHARE = 0.7;
/** It is a print, and the same in either theme. */
const COLOURS = { paper: '#fffdf6', ink: '#16322a', softInk: '#4c625a', gold: '#e9b21c' };

export const POSTCARD_TYPE = 'image/png';

async function loaded(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** A whole postcard as a picture to send, with a margin and its name. */
export async function postcardFile(postcard: Postcard): Promise<File> {
  const { width, height } = CARD;
  const canvas = new OffscreenCanvas(
    (width + 2 * MARGIN) * PIXELS_PER_UNIT,
    (height + MARGIN + CAPTION) * PIXELS_PER_UNIT,
  );
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no room for another canvas');
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.translate(MARGIN, MARGIN);
  await drawLandscape(pen, postcard);

  if (isFramed(postcard)) {
    pen.strokeStyle = COLOURS.gold;
    pen.lineWidth = 4;
    pen.strokeRect(0, 0, width, height);
  }
  const baseline = height + CAPTION * 0.66;
  pen.font = '800 12px system-ui, sans-serif';
  pen.fillStyle = COLOURS.ink;
  pen.fillText(postcard.name, 0, baseline, width * NAME_SHARE);
  pen.font = '600 8px system-ui, sans-serif';
  pen.fillStyle = COLOURS.softInk;
  pen.textAlign = 'right';
  pen.fillText(msg('Lianliankan'), width, baseline);

  const picture = await canvas.convertToBlob({ type: POSTCARD_TYPE });
  return new File([picture], `lianliankan-postcard-${postcard.number}.png`, {
    type: POSTCARD_TYPE,
  });
}

async function drawLandscape(
  pen: OffscreenCanvasRenderingContext2D,
  postcard: Postcard,
): Promise<void> {
  const { width, height } = CARD;
  const landscape = postcard.landscape();
  const pixels = `width='${width * PIXELS_PER_UNIT}' height='${height * PIXELS_PER_UNIT}'`;
  const ground = await loaded(addressOfDrawing(landscapeDrawing(landscape, pixels)));
  pen.save();
  pen.rect(0, 0, width, height);
  pen.clip();
  pen.drawImage(ground, 0, 0, width, height);
  for (const [url, x, y, size] of landscape.pictures) {
    const [image, side] = [await loaded(url), Math.abs(size)];
    pen.save();
    pen.translate(x, y);
    pen.scale(Math.sign(size), 1);
    pen.drawImage(image, -side / 2, -side, side, side);
    pen.restore();
  }
  pen.restore();
}
