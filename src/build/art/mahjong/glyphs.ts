import { readFileSync } from 'node:fs';
import { type Font, create } from 'fontkit';
import { packageFile } from '../packages.ts';
import type { Point } from './ink.ts';

function open(subset: string): Font {
  const file = `@fontsource/noto-serif-tc/files/noto-serif-tc-${subset}-900-normal.woff`;
  return create(readFileSync(packageFile(file))) as Font;
}

/** The font's hairlines would vanish on a small tile. */
const THICKENING = 1.6;

const FONTS = [open('latin'), open('chinese-traditional')];

/** As the font's own files state it, which the licence in its package does not. */
export const FONT_COPYRIGHTS = [...new Set(FONTS.map(({ copyright }) => copyright))];

/** A character's outline, centred on a point and as large as fits in a width and a height. */
export function glyph(
  character: string,
  [x, y]: Point,
  [width, height]: Point,
  colour: string,
): string {
  const code = character.codePointAt(0) ?? 0;
  const font = FONTS.find((each) => each.hasGlyphForCodePoint(code));
  if (!font) throw new Error(`The font has no "${character}"`);
  const { path } = font.glyphForCodePoint(code);
  const { minX, maxX, minY, maxY } = path.bbox;
  const scale = Math.min(width / (maxX - minX), height / (maxY - minY));
  const [middleX, middleY] = [(scale * (minX + maxX)) / 2, (scale * (minY + maxY)) / 2];
  // A font's y runs upwards.
  const outline = path.transform(scale, 0, 0, -scale, x - middleX, y + middleY).toSVG();
  const weight = `stroke="${colour}" stroke-width="${THICKENING}" stroke-linejoin="round"`;
  return `<path d="${outline}" fill="${colour}" ${weight}/>`;
}
