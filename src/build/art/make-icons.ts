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

async function writeIcon(name: string, svg: string, size: number, quality = 95): Promise<void> {
  writeFileSync(new URL(name, ICONS), await palettePng(svg, size, quality));
}

mkdirSync(ICONS, { recursive: true });
// Browsers fetch this one on the first visit, where every kilobyte counts. So its jade is flat.
await writeIcon('icon-192.png', rounded.replace('url(#jade)', '#0e8062'), 192, 40);
await writeIcon('icon-512.png', rounded, 512);
await writeIcon('apple-touch-icon.png', fullBleed(0.96), 180);
// Android promises to keep only the central circle, 80% of the icon wide.
await writeIcon('maskable-512.png', fullBleed(0.8), 512);
