// Draws a sheet of each set and lists its closest faces: `npm run pictures:sheets -- [folder]`.
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { THEMED_SETS } from '../../core/pictures.ts';
import { comparePairs } from './differences.ts';
import { FACES } from './faces.ts';
import { buildPictureFile } from './picture-sets.ts';
import { drawSheet } from './sheet.ts';

const PAIRS_LISTED = 3;
const folder = resolve(process.argv[2] ?? join(tmpdir(), 'lianliankan-sheets'));

mkdirSync(folder, { recursive: true });
for (const set of THEMED_SETS) {
  const file = join(folder, `${set}.png`);
  await (await drawSheet(buildPictureFile(set))).toFile(file);
  console.log(file);
  for (const { faces, difference } of (await comparePairs(FACES[set])).slice(0, PAIRS_LISTED)) {
    console.log(`  ${difference.toFixed(1)}  ${faces.join(', ')}`);
  }
}
