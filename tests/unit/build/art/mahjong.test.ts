import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildMahjongFile } from '../../../../src/build/art/mahjong/mahjong-file';

const [indexed, plain] = [true, false].map(buildMahjongFile);
const en = indexed.names;

describe('the mahjong set', () => {
  it('has three suits of nine, four winds, three dragons, a flower and a season', () => {
    const kinds = ['dots', 'bamboo', 'characters', 'wind', 'dragon', 'Flower', 'Season'];
    const counts = kinds.map((kind) => en.filter((name) => name.endsWith(kind)).length);
    expect(counts).toEqual([9, 9, 9, 4, 3, 1, 1]);
  });

  it.each([indexed, plain])('has four flowers and four seasons among 42 drawings', (file) => {
    const several = en.filter((_, face) => file.copies[face].length === 4);
    expect(several).toEqual(['Flower', 'Season']);
    expect(file.copies.map(([first]) => first)).toEqual([...en.keys()]);
    expect(new Set(file.copies.flat().map((picture) => file.drawings[picture])).size).toBe(42);
    expect(gzipSync(JSON.stringify(file)).length).toBeLessThan(12_000);
  });

  it('has a corner index on all but the dragons', () => {
    const bare = en.filter((_, face) => indexed.drawings[face] === plain.drawings[face]);
    expect(bare.sort()).toEqual(['Green dragon', 'Red dragon', 'White dragon']);
  });
});
