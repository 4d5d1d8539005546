import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GridView } from '../../../src/ui/board/grid-view';

test('a grid fits its room, is turned only for larger cells, and shows each place once', () => {
  const sizeUpTo = (max) =>
    fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });
  fc.assert(
    fc.property(sizeUpTo(24), sizeUpTo(1400), (size, room) => {
      const view = GridView.fitting(size, room, Infinity);
      const upright = Math.floor(Math.min(room.width / size.width, room.height / size.height));
      expect(view.isTurned).toBe(view.cellPx > upright);
      expect(view.columns * view.cellPx).toBeLessThanOrEqual(room.width);
      expect(view.rows * view.cellPx).toBeLessThanOrEqual(room.height);
      const places = Array.from({ length: size.width * size.height }, (_, place) => place);
      expect(places.map((place) => view.placeAt(view.spotOf(place)))).toEqual(places);
    }),
  );
});
