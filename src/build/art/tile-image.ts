import sharp from 'sharp';

export const TILE_PX = 40;
const IVORY = '#fffdf5';
const PICTURE_PX = 32;

/** A stand-in for a tile on a phone: a drawing on ivory that fades to `tint` at the foot. */
export async function tileImage(drawing: string, tint: string = IVORY): Promise<Buffer> {
  const ground = `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE_PX}" height="${TILE_PX}">
    <linearGradient id="fade" x2="0" y2="1">
      <stop offset="0.2" stop-color="${IVORY}"/><stop offset="1" stop-color="${tint}"/>
    </linearGradient>
    <rect width="100%" height="100%" fill="url(#fade)"/>
  </svg>`;
  const picture = await sharp(Buffer.from(drawing)).resize(PICTURE_PX).toBuffer();
  return sharp(Buffer.from(ground))
    .composite([{ input: picture }])
    .png()
    .toBuffer();
}
