import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { placingOf } from '../../../src/ui/play/placing';

const after = (games, records = NO_RECORDS) =>
  games.reduce(
    (before, [id, outcome], endedAt) =>
      withResult(
        before,
        id,
        { category: 'race', won: true, timeMs: 1, ranked: {}, ...outcome },
        endedAt,
      ),
    records,
  );
const ids = (records) => records.tops.race.map(({ id }) => id).join('');
const TWELVE = after(range(12).map((score) => ['abcdefghijkl'[score], { score }]));

describe('a top ten', () => {
  it('keeps the ten highest scores', () => {
    expect(ids(TWELVE)).toBe('lkjihgfedc');
  });

  it('goes by time where there is no score, and gives a tie to the earlier game', () => {
    expect(
      ids(
        after([
          ['a', { timeMs: 9 }],
          ['b', { timeMs: 3 }],
          ['c', { timeMs: 3 }],
        ]),
      ),
    ).toBe('bca');
  });

  it('lists a game that ended twice once, at its best', () => {
    const { tops } = after([
      ['a', { score: 5 }],
      ['a', { score: 8 }],
      ['a', { score: 2 }],
    ]);
    expect(tops.race).toMatchObject([{ id: 'a', score: 8 }]);
  });

  it('leaves out a game that is not ranked', () => {
    expect(after([['a', { ranked: undefined }]]).tops).toEqual({});
  });

  it('takes the best of two phones, however often they are merged', () => {
    const other = after([
      ['x', { score: 20 }],
      ['y', { score: 1 }],
    ]);
    const merged = mergeRecords(TWELVE, other);
    expect(ids(merged)).toBe('xlkjihgfed');
    expect(mergeRecords(merged, other).tops).toEqual(merged.tops);
  });

  it.each([
    ['l', 1, undefined],
    ['j', 3, { id: 'k', place: 2 }],
    ['a', undefined, { id: 'c', place: 10 }],
  ])('places %s at %s, under the next one up', (id, place, next) => {
    expect(placingOf(id, TWELVE.tops.race)).toMatchObject({ place, next });
  });
});
