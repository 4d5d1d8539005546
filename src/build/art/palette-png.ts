import { crc32, deflateSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { itemAt, range } from '../../core/lists.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);
const NO_FILTER = 0;

/** Red, green and blue, each multiplied by the alpha that follows them. */
type Colour = readonly [number, number, number, number];

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

const unpack = (rgba: number): Colour => [
  rgba >>> 24,
  (rgba >>> 16) & 255,
  (rgba >>> 8) & 255,
  rgba & 255,
];

function distance(one: Colour, other: Colour): number {
  return one.reduce((sum, channel, index) => sum + (channel - itemAt(other, index)) ** 2, 0);
}

/** Fills the palette greedily, each time with the colour that is so far served worst. */
function quantise(
  pixels: readonly number[],
  colours: number,
): { palette: Colour[]; indices: number[] } {
  const counts = new Map<number, number>();
  for (const rgba of pixels) counts.set(rgba, (counts.get(rgba) ?? 0) + 1);
  const shades = [...counts].map(([rgba, count]) => ({ rgba, count, error: Infinity, index: 0 }));

  const palette = range(Math.min(colours, shades.length)).map((index) => {
    const worst = shades.reduce((a, b) => (b.error * b.count > a.error * a.count ? b : a));
    const colour = unpack(worst.rgba);
    for (const shade of shades) {
      const error = distance(unpack(shade.rgba), colour);
      if (error < shade.error) Object.assign(shade, { error, index });
    }
    return colour;
  });

  const indexOf = new Map(shades.map(({ rgba, index }) => [rgba, index]));
  return { palette, indices: pixels.map((rgba) => indexOf.get(rgba) ?? 0) };
}

function withoutAlpha([red, green, blue, alpha]: Colour): number[] {
  return [red, green, blue].map((channel) => alpha && Math.round((channel * 255) / alpha));
}

/** Renders a square drawing in at most 256 colours, which halves the file of a flat one. */
export function palettePng(svg: string, size: number, colours: number): Buffer {
  const { pixels } = new Resvg(svg, {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  }).render();
  const rgbas = range(size * size).map((at) => pixels.readUInt32BE(at * 4));
  const { palette, indices } = quantise(rgbas, colours);
  const rows = range(size).flatMap((y) => [NO_FILTER, ...indices.slice(y * size, (y + 1) * size)]);
  const alphas = palette.map(([, , , alpha]) => alpha);
  const isOpaque = alphas.every((alpha) => alpha === 255);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(size), uint32(size), EIGHT_BIT_PALETTE])),
    chunk('PLTE', Buffer.from(palette.flatMap(withoutAlpha))),
    ...(isOpaque ? [] : [chunk('tRNS', Buffer.from(alphas))]),
    chunk('IDAT', deflateSync(Buffer.from(rows), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
