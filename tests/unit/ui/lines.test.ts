import { expect, test } from 'vitest';
import { standingLine } from '../../../src/ui/painter/lines';

const FRAME = {
  layout: { left: 0, top: 0, cell: 100, columns: 3, rows: 3, lane: [40, 40] },
  style: { colours: {} },
};

test('a dotted line is cut into even dashes along its route, also round a corner', () => {
  const dashes = [];
  const pen = {
    beginPath: () => dashes.push([]),
    lineTo: (x, y) => dashes.at(-1).push([x, y].map(Math.round).join()),
    stroke() {},
  };
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
  ];
  for (const shape of standingLine(FRAME, { kind: 'lesson', corners })) shape.draw(pen);
  expect(dashes.map((points) => [...new Set(points)].join(' '))).toEqual([
    '90,50 100,50',
    '118,50 128,50',
    '146,50 150,50 150,56',
    '150,74 150,84',
    '150,102 150,110',
  ]);
});
