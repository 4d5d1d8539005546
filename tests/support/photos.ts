import sharp from 'sharp';

/** Top left, top right, bottom left and bottom right. */
export const QUARTERS = ['#e02020', '#20c020', '#2020e0', '#f0e020'];

const svg = ([width, height], body) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none">${body}</svg>`,
    ),
  );

/** A picture whose quarters show which way up it is. */
export const quartered = (size = [400, 300], colours = QUARTERS) =>
  svg(
    size,
    colours
      .map(
        (fill, at) =>
          `<rect x="${50 * (at % 2)}" y="${50 * (at >> 1)}" width="50" height="50" fill="${fill}"/>`,
      )
      .join(''),
  );

/** No two numbers give pictures that look alike. */
export const portrait = (number, size = [400, 300]) =>
  svg(
    size,
    `<rect width="100" height="100" fill="hsl(${number * 67},70%,${30 + 20 * (number % 3)}%)"/>` +
      `<circle cx="50" cy="45" r="${16 + 4 * (number % 4)}" fill="hsl(${number * 151},80%,60%)"/>`,
  );

/** Files by name, as `chooseFiles` takes them. */
export async function portraits(count, size) {
  const file = async (_, at) => [`IMG_${at}.jpg`, await portrait(at, size).jpeg().toBuffer()];
  return Object.fromEntries(await Promise.all(Array.from({ length: count }, file)));
}

/** As a camera makes it: with grain, so that it is megabytes long. */
export function cameraPhoto(number, [width, height]) {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 };
  const grain = { create: { width: 1000, height: 750, channels: 3, background: '#888', noise } };
  return portrait(number, [width, height])
    .composite([{ input: grain, tile: true, blend: 'overlay' }])
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** The header of a HEIC file, round data that no browser can decode. Encoders for it are not free. */
export async function heicLookalike() {
  const avif = (await quartered().avif({ effort: 0 }).toBuffer()).toString('latin1');
  return Buffer.from(avif.replaceAll('avif', 'heic').replaceAll('av01', 'hvc1'), 'latin1');
}

/** The nearest of `QUARTERS`, or white, in each quarter of a picture. */
export async function quartersOf(bytes) {
  const pixels = await sharp(bytes).resize(4, 4, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const distance = (colour, at) =>
    Math.hypot(
      ...Buffer.from(colour.slice(1), 'hex')
        .toJSON()
        .data.map((value, channel) => value - pixels[3 * at + channel]),
    );
  return [0, 3, 12, 15].map(
    (at) => [...QUARTERS, '#ffffff'].sort((a, b) => distance(a, at) - distance(b, at))[0],
  );
}
