import sharp from 'sharp';

/**
 * Renders a square drawing with a palette, which halves the file of a flat one. It gets the fewest
 * colours that reach `quality`, out of 100.
 */
export function palettePng(svg: string, size: number, quality: number): Promise<Buffer> {
  return sharp(Buffer.from(svg))
    .resize(size)
    .png({ palette: true, quality, dither: 0, compressionLevel: 9 })
    .toBuffer();
}
