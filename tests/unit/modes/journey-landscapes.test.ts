import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { distance, fromBytes, fromHex, oklab } from '../../../src/build/art/colour';
import { range } from '../../../src/core/lists';
import { landscapeOf } from '../../../src/ui/album/landscapes';
import { endlessLandscape } from '../../../src/ui/album/landscapes/endless';
import { NAMED_LANDSCAPES } from '../../../src/ui/album/landscapes/named';
import { CHAPTER_COUNT, HIGHEST_LEVEL, chapterOf } from '../../../src/modes/journey/rules/chapters';
import { landscapeDrawing } from '../../../src/ui/album/postcards/landscape';
import { backdropOf, trayStyle } from '../../../src/modes/journey/scenery/colours';
import { OUTLINES } from '../../../src/ui/album/postcards/outlines';
import { contrast, luminanceOf } from '../../support/colours';
import { TILE_COLOURS } from '../../support/tile-colours';

const NAMED = range(CHAPTER_COUNT);
const ENDLESS = [...range(48).map((index) => CHAPTER_COUNT + index), chapterOf(HIGHEST_LEVEL)];

async function pixelsOf(svg, width, height) {
  const sized = svg.replace('<svg ', `$&width='${width}' height='${height}' `);
  return fromBytes(await sharp(Buffer.from(sized)).removeAlpha().raw().toBuffer());
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The smallest difference between any two of the named landscapes, and which two those are. */
function closest(samples, differenceOf) {
  const pairs = NAMED.flatMap((a) => range(a).map((b) => [b, a]));
  const difference = ([a, b]) =>
    mean(samples[a].map((each, at) => differenceOf(each, samples[b][at])));
  return pairs
    .map((pair) => ({ pair, difference: difference(pair) }))
    .sort((a, b) => a.difference - b.difference)[0];
}

describe('the named landscapes', () => {
  it('are one for each chapter', () => {
    expect(NAMED_LANDSCAPES).toHaveLength(CHAPTER_COUNT);
  });

  it('differ in colour', async () => {
    const sample = async (index) =>
      (await pixelsOf(landscapeDrawing(landscapeOf(index)), 12, 8)).map(oklab);
    const { pair, difference } = closest(await Promise.all(NAMED.map(sample)), distance);
    expect(difference, `chapters ${pair}`).toBeGreaterThan(0.07);
  });

  it('differ in outline', async () => {
    const sample = (index) => {
      const layers = landscapeOf(index).ridges.map(
        ([outline, , levels]) => `<path opacity='.3' d='${OUTLINES[outline](levels)}'/>`,
      );
      const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 300 200'><rect width='300' height='200' fill='#fff'/>${layers.join('')}</svg>`;
      return pixelsOf(svg, 90, 60);
    };
    const isOtherRidge = (a, b) => Number(Math.abs(a[0] - b[0]) > 0.03);
    const { pair, difference } = closest(await Promise.all(NAMED.map(sample)), isOtherRidge);
    expect(difference, `chapters ${pair}`).toBeGreaterThan(0.08);
  });
});

describe('an endless landscape', () => {
  it('follows from its number alone', () => {
    expect(endlessLandscape(500)).toEqual(endlessLandscape(500));
  });

  it('has a sky and a ground that none of the next 47 has together', () => {
    const looks = range(48).map((index) => endlessLandscape(24 + index));
    const colours = looks.map(({ sky, ridges }) => [sky, ridges[3][1]].join());
    expect(new Set(colours).size).toBe(48);
  });
});

describe('round a board', () => {
  it('the tray leaves tiles 3:1, and its deep colour leaves white words 4.5:1', () => {
    const luminance = (hex) => luminanceOf(fromHex(hex));
    const darkestTile = Math.min(...TILE_COLOURS.map(luminance));
    for (const index of [...NAMED, ...ENDLESS]) {
      const lightest = Math.max(
        ...trayStyle(landscapeOf(index))
          .match(/#\w{6}/g)
          .map(luminance),
      );
      expect(lightest).toBeLessThan(darkestTile);
      expect(contrast(darkestTile, lightest), `chapter ${index}`).toBeGreaterThanOrEqual(3);
      expect(contrast(1, luminance(landscapeOf(index).shade))).toBeGreaterThanOrEqual(4.5);
    }
  });

  it('the backdrop is well formed, in the colours of the postcard', () => {
    const coloursOf = (svg) => svg.match(/#\w{6}/g);
    for (const index of [...NAMED, ...ENDLESS]) {
      const backdrop = decodeURIComponent(/,([^"]*)"/.exec(backdropOf(landscapeOf(index)))[1]);
      expect(backdrop).not.toMatch(/NaN|undefined|Infinity/);
      expect(coloursOf(backdrop)).toEqual(coloursOf(landscapeDrawing(landscapeOf(index))));
    }
  });
});
