import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildPictureFile } from '../../../../src/build/art/picture-sets';
import { FACES_PER_SET, THEMED_SETS } from '../../../../src/core/pictures';

const files = THEMED_SETS.map((set) => buildPictureFile(set));
const drawings = files.flatMap((file) => file.drawings);
const repeated = (items) => items.filter((item, index) => items.indexOf(item) !== index);
const gzippedSize = (file) => gzipSync(JSON.stringify(file)).length;

describe('the picture sets', () => {
  it('have a drawing and a name for every face', () => {
    for (const { drawings, names } of files) {
      for (const list of [drawings, names]) {
        expect(list).toHaveLength(FACES_PER_SET);
      }
    }
  });

  it('hold standalone SVG documents that scale', () => {
    for (const drawing of drawings) {
      expect(drawing).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox=".+<\/svg>$/);
    }
  });

  it('use no picture twice', () => {
    expect(repeated(drawings)).toEqual([]);
  });

  it("have short English names that cannot be confused with the rest of a cell's label", () => {
    for (const name of files.flatMap((file) => file.names)) {
      expect(name).toMatch(/^[A-Z][A-Za-z -]{1,17}$/);
      expect(name).not.toMatch(/^(Stone|Empty|Face down)/);
      expect(name).not.toMatch(/^(Flower|Season|Key|Cloud)$|dragon|wind|bamboo|dots|characters/i);
    }
  });

  it('keep to their byte budgets', () => {
    expect(gzippedSize(buildPictureFile('fruit'))).toBeLessThanOrEqual(33_000);
    expect(files.reduce((sum, file) => sum + gzippedSize(file), 0)).toBeLessThanOrEqual(300_000);
  });
});
