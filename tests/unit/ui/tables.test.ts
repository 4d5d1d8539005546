import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromHex } from '../../../src/build/art/colour';
import { buildPictureFile } from '../../../src/build/art/picture-sets';
import { THEMED_SETS } from '../../../src/core/pictures';
import { BACKGROUNDS } from '../../../src/store/settings';
import { backgroundStyle } from '../../../src/ui/base/backgrounds';
import { contrast, luminanceOf } from '../../support/colours';

const ROOT_CSS = readFileSync('src/ui/shell/root.css', 'utf8');

const luminance = (hex) => luminanceOf(fromHex(hex));

const TILE_COLOURS = [
  ...ROOT_CSS.match(/(?<=--(?:tile|tile-back|ice): )#\w+/g),
  ...THEMED_SETS.flatMap((set) => buildPictureFile(set).tints),
];

test.each(['felt', ...BACKGROUNDS])(
  'the darkest tile stands 3:1 against the middle of %s',
  (name) => {
    const style = name === 'felt' ? ROOT_CSS : backgroundStyle(name);
    const [, middle] = /radial-gradient\([^#]*(#\w+)/.exec(style);
    const darkest = Math.min(...TILE_COLOURS.map(luminance));
    expect(darkest).toBeGreaterThan(luminance(middle));
    expect(contrast(darkest, luminance(middle))).toBeGreaterThanOrEqual(3);
  },
);
