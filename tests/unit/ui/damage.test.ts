import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedBoxes, patchesOver } from '../../../src/ui/painter/damage';

const CANVAS = { width: 37, height: 29 };
const along = fc.double({ min: -20, max: 60, noNaN: true });
const anyBox = fc
  .tuple(along, along, fc.integer({ min: 1, max: 25 }), fc.integer({ min: 1, max: 25 }))
  .map(([left, top, width, height]) => [left, top, left + width, top + height]);

const touches = ([left, top, right, bottom], x, y) =>
  left < x + 0.999 && x + 0.001 < right && top < y + 0.999 && y + 0.001 < bottom;

test('patches cover each changed pixel once, and none that is far from a change', () => {
  const property = (boxes, patch) => {
    const patches = patchesOver(boxes, CANVAS, patch);
    const widened = boxes.map((box) => box.map((side, at) => side + (at < 2 ? -patch : patch)));
    const wrong = [];
    for (let y = 0; y < CANVAS.height; y++) {
      for (let x = 0; x < CANVAS.width; x++) {
        const covers = patches.filter((box) => touches(box, x, y)).length;
        const [least, most] = [boxes, widened].map((all) => all.some((box) => touches(box, x, y)));
        if (covers < least || covers > most) wrong.push([x, y]);
      }
    }
    expect(wrong).toEqual([]);
  };
  fc.assert(
    fc.property(fc.array(anyBox, { maxLength: 6 }), fc.integer({ min: 1, max: 12 }), property),
  );
});

test('only what came or went has changed', () => {
  const [kept, gone, come] = ['kept', 'gone', 'come'].map((key) => ({ key, boxes: [key] }));
  expect(changedBoxes([kept, gone], [come, kept])).toEqual(['come', 'gone']);
  expect(changedBoxes([{ boxes: ['was'] }], [{ boxes: ['is'] }])).toEqual(['is', 'was']);
});
