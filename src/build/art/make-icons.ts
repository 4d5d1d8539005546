// Redraws public/icons/ from public/icon.svg. It is part of `npm run pictures`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { palettePng } from './palette-png.ts';

const CANVAS_SIZE = 512;
const PUBLIC = new URL('../../../public/', import.meta.url);
const ICONS = new URL('icons/', PUBLIC);
const rounded = readFileSync(new URL('icon.svg', PUBLIC), 'utf8');

/** For systems that cut their own outline: square corners, and the emblem clear of the cut. */
function fullBleed(emblemScale: number): string {
  const inset = (CANVAS_SIZE * (1 - emblemScale)) / 2;
  return rounded
    .replace(/(id="background"[^>]*) rx="\d+"/, '$1')
    .replace('id="emblem"', `$& transform="translate(${inset} ${inset}) scale(${emblemScale})"`);
}

function writeIcon(name: string, svg: string, size: number, colours = 256): void {
  writeFileSync(new URL(name, ICONS), palettePng(svg, size, colours));
}

mkdirSync(ICONS, { recursive: true });
// Browsers fetch this one on the first visit, where every kilobyte counts.
writeIcon('icon-192.png', rounded, 192, 96);
writeIcon('icon-512.png', rounded, 512);
writeIcon('apple-touch-icon.png', fullBleed(0.96), 180);
// Android promises to keep only the central circle, 80% of the icon wide.
writeIcon('maskable-512.png', fullBleed(0.8), 512);
