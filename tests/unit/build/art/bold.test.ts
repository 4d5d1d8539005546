import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { FACES, faceDrawing } from '../../../../src/build/art/faces';

/** How much of each pixel a face covers, from 0 to 255. */
const silhouetteOf = (face: string, side: number): Promise<Buffer> =>
  sharp(Buffer.from(faceDrawing(face)))
    .resize(side)
    .extractChannel('alpha')
    .raw()
    .toBuffer();

/** The share of what either covers that both do. */
function overlap(a: Buffer, b: Buffer): number {
  const area = (pick: (...values: number[]) => number): number =>
    a.reduce((sum, value, at) => sum + pick(value, b[at]), 0);
  return area(Math.min) / area(Math.max);
}

describe('the bold shapes', () => {
  it('differ in silhouette alone, at their size on a cell of 28 px', async () => {
    const silhouettes = await Promise.all(FACES.bold.map((face) => silhouetteOf(face, 20)));
    const alike = FACES.bold.flatMap((face, a) =>
      FACES.bold
        .filter((_, b) => b > a && overlap(silhouettes[a], silhouettes[b]) > 0.85)
        .map((other) => `${face} ${other}`),
    );
    expect(alike).toEqual([]);
  });

  it.each(FACES.bold)('%s fills its square, and is not cut off by it', async (face) => {
    const roomy = faceDrawing(face).replace(/viewBox="[^"]+"/, 'viewBox="-60 -60 120 120"');
    const { info } = await sharp(Buffer.from(roomy)).trim().toBuffer({ resolveWithObject: true });
    const [left, top] = [-60 - info.trimOffsetLeft, -60 - info.trimOffsetTop];
    expect(Math.max(-left, -top, left + info.width, top + info.height)).toBeLessThanOrEqual(50);
    expect(Math.max(info.width, info.height)).toBeGreaterThanOrEqual(80);
  });
});
