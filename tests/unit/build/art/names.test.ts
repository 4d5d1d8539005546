import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FACES } from '../../../../src/build/art/faces';
import { pictureNames } from '../../../../src/build/art/names';
import { LANGUAGES } from '../../../../src/locales/languages';
import { translatorTo } from '../../../support/translations';

const repeated = (items) => items.filter((item, index) => items.indexOf(item) !== index);

describe.each(LANGUAGES)('the names of the pictures in %s', (language) => {
  const { mahjong, ...themed } = pictureNames(language);
  const names = Object.values(themed).flat();

  it('tell every face from every other, and from a cell without one', () => {
    const others = ['Stone', 'Empty', 'Face down', 'Key', 'Cloud'].map(translatorTo(language));
    expect(repeated([...names, ...others])).toEqual([]);
    expect(repeated([...mahjong, ...others])).toEqual([]);
  });

  it('hold no comma, which ends the name in a cell’s label', () => {
    expect([...names, ...mahjong].filter((name) => /[,，、]/.test(name))).toEqual([]);
  });

  it('are kept only for pictures that a set has', () => {
    const own = JSON.parse(readFileSync(`src/locales/pictures/${language}.json`, 'utf8'));
    const faces = Object.values(FACES).flat();
    expect(Object.keys(own).filter((id) => !faces.includes(id))).toHaveLength(mahjong.length);
  });
});
