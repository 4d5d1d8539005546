// Reads a board from a screenshot, by the art alone. It shares no code with the painter.
import sharp from 'sharp';
import { expect } from 'vitest';
import { fromBytes } from '../../../src/build/art/colour';
import { buildPictureFile } from '../../../src/build/art/picture-sets';
import { luminanceOf } from '../../support/colours';

/** A picture's side and the height of its middle, in cells. */
const PICTURE = { side: 0.7, middle: 0.445 };
const SAMPLE_PX = 12;
const TILE_COLOUR = '#f6f0dc';
/** The mean difference of a colour channel, out of 255, beyond which a cell is not that picture. */
const TOLERANCE = 34;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const difference = (a, b) => mean([...a].map((value, at) => Math.abs(value - b[at])));
const sampleOf = (image) => image.resize(SAMPLE_PX, SAMPLE_PX).removeAlpha().raw().toBuffer();

const artOfSets = new Map();

function artOf(set) {
  const draw = () => {
    const { drawings, names } = buildPictureFile(set);
    const sample = (svg) => sampleOf(sharp(Buffer.from(svg)).flatten({ background: TILE_COLOUR }));
    return Promise.all(drawings.map(async (svg, face) => [names[face], await sample(svg)]));
  };
  if (!artOfSets.has(set)) artOfSets.set(set, draw());
  return artOfSets.get(set);
}

/** The screen as it is now. Places in it are in the page's own pixels. */
export async function screenOf(player) {
  const shot = sharp(await player.page.screenshot({ captureBeyondViewport: false }));
  const { data, info } = await shot.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const ratio = await player.page.evaluate('devicePixelRatio');
  const square = (x, y, side) => {
    const [left, top, width] = [x - side / 2, y - side / 2, side].map((px) =>
      Math.round(px * ratio),
    );
    return sharp(data, { raw: info }).extract({ left, top, width, height: width });
  };
  return {
    colourAt({ x, y }) {
      const at = 3 * (Math.floor(y * ratio) * info.width + Math.floor(x * ratio));
      return [...data.subarray(at, at + 3)];
    },
    cell: ({ x, y, width }) => square(x, y, width).raw().toBuffer(),
    picture: ({ x, y, width }) =>
      sampleOf(square(x, y + (PICTURE.middle - 0.5) * width, PICTURE.side * width)),
  };
}

/** The relative luminance of a colour in bytes. */
export const luminance = (colour) => luminanceOf(fromBytes(Buffer.from(colour))[0]);

/** What each cell shows: the name of the nearest picture of a set, or the bare table. */
export async function drawnIn(player, cells, set) {
  const [screen, art] = await Promise.all([screenOf(player), artOf(set)]);
  const read = async (cell) => {
    const sample = await screen.picture(cell);
    if (Math.max(...sample) < 160) return 'Empty';
    const [[name, distance]] = art
      .map(([each, picture]) => [each, difference(sample, picture)])
      .sort((a, b) => a[1] - b[1]);
    return distance < TOLERANCE ? name : 'Something else';
  };
  return Promise.all(cells.map(read));
}

/** Waits until what is drawn is what the cells say. */
export async function drawsItsCells(player, set = 'fruit') {
  const misdrawn = async () => {
    const cells = await player.cells();
    const drawn = await drawnIn(player, cells, set);
    return cells.flatMap(({ name, holds }, at) =>
      drawn[at] === holds ? [] : `${name}: ${drawn[at]}`,
    );
  };
  await expect.poll(misdrawn).toEqual([]);
}

/** Waits until the tiles among these cells all look the same, and so show no faces. */
export async function showsBacks(player, cells) {
  const tiles = cells.filter(({ holds }) => holds !== 'Empty');
  const largestDifference = async () => {
    const [first, ...others] = await Promise.all(tiles.map((await screenOf(player)).picture));
    return Math.max(...others.map((other) => difference(first, other)));
  };
  expect(tiles.length).toBeGreaterThan(1);
  await expect.poll(largestDifference).toBeLessThan(4);
}

/** How many pixels of a cell have about this colour. */
export async function pixelsLike(player, cell, colour) {
  const bytes = await (await screenOf(player)).cell(cell);
  let count = 0;
  for (let at = 0; at < bytes.length; at += 3) {
    if (difference(colour, bytes.subarray(at, at + 3)) < 10) count++;
  }
  return count;
}
