import { expect, it } from 'vitest';
import { drawSheet } from '../../../../src/build/art/sheet';

const RED = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <rect width="64" height="64" fill="#f00"/>
</svg>`;

it('draws a tile once for each vision', async () => {
  const sheet = await drawSheet({ drawings: [RED], tints: ['#81dbff'] });
  const { data, info } = await sheet.raw().toBuffer({ resolveWithObject: true });
  const pixel = (band: number, y: number): number[] => {
    const offset = 3 * (((band * info.height) / 5 + y) * info.width + 28);
    return [...data.subarray(offset, offset + 3)];
  };

  expect([0, 1, 2, 3, 4].map((band) => pixel(band, 28))).toEqual([
    [255, 0, 0],
    [127, 127, 127],
    [109, 95, 0],
    [163, 144, 0],
    [255, 0, 15],
  ]);
  const [red, , blue] = pixel(0, 47);
  expect(blue - red, 'the tint at the foot').toBeGreaterThan(100);
});
