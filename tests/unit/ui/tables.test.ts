import { expect, test } from 'vitest';
import { fromHex } from '../../../src/build/art/colour';
import { BACKGROUNDS } from '../../../src/store/settings';
import { backgroundStyle } from '../../../src/ui/kit/look/backgrounds';
import { contrast, luminanceOf } from '../../support/colours';
import { ROOT_CSS, TILE_COLOURS } from '../../support/tile-colours';

const luminance = (hex) => luminanceOf(fromHex(hex));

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
