import { describe, expect, it } from 'vitest';
import { chooseTints } from '../../../../src/build/art/choose-tints';
import { distance, fromHex, oklab } from '../../../../src/build/art/colour';
import { comparePairs } from '../../../../src/build/art/differences';
import { FACES } from '../../../../src/build/art/faces';
import { buildPictureFile } from '../../../../src/build/art/picture-sets';
import { pictureTint } from '../../../../src/build/art/tints';
import { FACES_PER_SET, THEMED_SETS } from '../../../../src/core/pictures';
import { luminanceOf } from '../../../support/colours';

const luminance = (hex: string): number => luminanceOf(fromHex(hex));
const apart = (a: string, b: string): number => distance(oklab(fromHex(a)), oklab(fromHex(b)));
const leastApart = (tints: readonly string[]): number =>
  Math.min(...tints.flatMap((a, index) => tints.slice(index + 1).map((b) => apart(a, b))));

describe.each(THEMED_SETS)('the tints of %s', (set) => {
  const { tints } = buildPictureFile(set);

  it('are one light colour for each face', () => {
    expect(tints).toHaveLength(FACES_PER_SET);
    for (const tint of tints) {
      expect(tint).toMatch(/^#[0-9a-f]{6}$/);
      expect(luminance(tint), tint).toBeGreaterThanOrEqual(0.62);
    }
  });

  it('all differ, and the first eight most', () => {
    expect(leastApart(tints)).toBeGreaterThan(0.05);
    expect(leastApart(tints.slice(0, 8))).toBeGreaterThan(0.085);
  });

  it('are the same in a file of only the first faces', () => {
    expect(buildPictureFile(set, 5).tints).toEqual(tints.slice(0, 5));
  });

  it('are far apart for the five pairs of faces that are most alike', async () => {
    for (const { faces } of (await comparePairs(FACES[set], ['colour'])).slice(0, 5)) {
      expect(apart(pictureTint(faces[0]), pictureTint(faces[1])), faces.join()).toBeGreaterThan(
        0.08,
      );
    }
  });
});

it('chooses tints that part two lookalikes', async () => {
  const tints = await chooseTints(['red-apple', 'tomato', ...FACES.bold.slice(1, 7)]);
  expect(apart(tints['red-apple'], tints.tomato)).toBeGreaterThan(0.13);
});

it('chooses the tints of the first 26 faces without regard to the rest', async () => {
  expect(await chooseTints(FACES.fruit)).toMatchObject(await chooseTints(FACES.fruit.slice(0, 26)));
});

it('says how to get a tint for a new face', () => {
  expect(() => pictureTint('tomato')).toThrow('npm run pictures:sheets');
});
