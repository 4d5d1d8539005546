import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists';
import { GridView } from '../../../src/ui/board/grid-view';

const sizeUpTo = (max) =>
  fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });

test('a grid fits its room, is turned only for larger cells, and shows each place once', () => {
  fc.assert(
    fc.property(sizeUpTo(24), sizeUpTo(1400), fc.boolean(), (size, room, hasLane) => {
      const view = GridView.fitting(size, room, { hasLane });
      const upright = GridView.fitting(size, room, { hasLane, isTurned: false });
      expect(view.isTurned).toBe(view.cellPx > upright.cellPx);
      expect(view.columns * view.cellPx).toBeLessThanOrEqual(room.width);
      expect(view.rows * view.cellPx).toBeLessThanOrEqual(room.height);
      const places = range(size.width * size.height);
      expect(places.map((place) => view.placeAt(view.spotOf(place)))).toEqual(places);
    }),
  );
});

test.each([
  ['is 0.4 of a cell wide where there is room', 408, 60],
  ['gives way to cells of 44 px', 280, 44],
  ['keeps 4 px on each side', 248, 40],
])('the lane %s', (_, width, cellPx) => {
  const view = GridView.fitting({ width: 6, height: 10 }, { width, height: 2000 });
  expect(view.cellPx).toBe(cellPx);
});

test('a small board is not turned for the sake of its lane', () => {
  expect(GridView.fitting({ width: 4, height: 2 }, { width: 360, height: 450 }).isTurned).toBe(
    false,
  );
});

test('a mirror swaps left and right on the screen, whether or not the grid is turned', () => {
  fc.assert(
    fc.property(sizeUpTo(24), fc.boolean(), (size, isTurned) => {
      const [plain, mirrored] = [false, true].map((each) => new GridView(size, isTurned, 0, each));
      for (const place of range(size.width * size.height)) {
        const [x, y] = plain.spotOf(place);
        expect(mirrored.spotOf(place)).toEqual([plain.columns - 1 - x, y]);
        expect(mirrored.placeAt(mirrored.spotOf(place))).toBe(place);
      }
    }),
    { numRuns: 20 },
  );
});
