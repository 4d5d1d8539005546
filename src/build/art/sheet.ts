import sharp, { type Sharp } from 'sharp';
import { fromBytes, toBytes } from './colour.ts';
import type { PictureFile } from './picture-file.ts';
import { TILE_PX, tileImage } from './tile-image.ts';
import { VISIONS, seenWith } from './visions.ts';

const FELT = '#17755b';
const COLUMNS = 12;
const GAP = 4;
const MARGIN = 8;
const PITCH = TILE_PX + GAP;

const span = (tiles: number): number => tiles * PITCH - GAP + 2 * MARGIN;

/** A set's tiles at their size on a phone, in one band for each of the `VISIONS`. */
export async function drawSheet({
  drawings,
  tints,
}: Pick<PictureFile, 'drawings' | 'tints'>): Promise<Sharp> {
  const tiles = await Promise.all(
    drawings.map(async (drawing, index) => ({
      input: await tileImage(drawing, tints[index]),
      left: MARGIN + (index % COLUMNS) * PITCH,
      top: MARGIN + Math.floor(index / COLUMNS) * PITCH,
    })),
  );
  const band = {
    width: span(COLUMNS),
    height: span(Math.ceil(tiles.length / COLUMNS)),
    channels: 3,
  } as const;
  const table = sharp({ create: { ...band, background: FELT } }).composite(tiles);
  const pixels = fromBytes(await table.removeAlpha().raw().toBuffer());
  const bands = VISIONS.map((vision) => toBytes(pixels.map((light) => seenWith(vision, light))));
  return sharp(Buffer.concat(bands), { raw: { ...band, height: band.height * bands.length } });
}
