export type Triple = readonly [number, number, number];
/** Red, green and blue as amounts of light, from 0 to 1. */
export type Light = Triple;
export type Matrix = readonly [Triple, Triple, Triple];

const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function transform([first, second, third]: Matrix, colour: Triple): Triple {
  return [dot(first, colour), dot(second, colour), dot(third, colour)];
}

function decode(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function encode(amount: number): number {
  const value = amount <= 0.0031308 ? amount * 12.92 : 1.055 * amount ** (1 / 2.4) - 0.055;
  return Math.round(255 * Math.min(1, Math.max(0, value)));
}

/** Reads sRGB pixels of three bytes each. */
export function fromBytes(bytes: Buffer): Light[] {
  const at = (offset: number): number => decode(bytes.readUInt8(offset));
  return Array.from({ length: bytes.length / 3 }, (_, pixel) => [
    at(3 * pixel),
    at(3 * pixel + 1),
    at(3 * pixel + 2),
  ]);
}

export function toBytes(pixels: readonly Light[]): Buffer {
  return Buffer.from(pixels.flat().map(encode));
}

export function fromHex(hex: string): Light {
  const [light] = fromBytes(Buffer.from(hex.slice(1), 'hex'));
  if (!light) throw new Error(`"${hex}" is not of the form #rrggbb`);
  return light;
}

/** The weights of WCAG's relative luminance. */
export const LUMINANCE: Triple = [0.2126, 0.7152, 0.0722];

const LIGHT_TO_CONES: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_OKLAB: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

/** Björn Ottosson's Oklab, in which equal distances look about equal. Black to white is 1. */
export function oklab(light: Light): Triple {
  const [long, medium, short] = transform(LIGHT_TO_CONES, light);
  return transform(CONES_TO_OKLAB, [Math.cbrt(long), Math.cbrt(medium), Math.cbrt(short)]);
}

export function distance(a: Triple, b: Triple): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
