import { readFileSync } from 'node:fs';
import { buildPictureFile } from '../../src/build/art/picture-sets';
import { THEMED_SETS } from '../../src/core/pictures';

export const ROOT_CSS = readFileSync('src/ui/shell/root.css', 'utf8');

/** Every colour that the top of a tile can have. */
export const TILE_COLOURS = [
  ...ROOT_CSS.match(/(?<=--(?:tile|tile-back|ice): )#\w+/g),
  ...THEMED_SETS.flatMap((set) => buildPictureFile(set).tints),
];
