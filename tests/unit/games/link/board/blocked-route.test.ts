import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockedRoute } from '../../../../../src/games/link/board/blocked-route';
import { anyRows, boardOf, placesOf } from '../../../../support/boards';
import { oracleRoute } from '../../../../support/oracle';

/** Every cell that a line passes, from its start to its end. */
function cellsAlong([start, ...corners]) {
  const cells = [start];
  for (const [toX, toY] of corners) {
    let [x, y] = cells.at(-1);
    expect(x === toX || y === toY).toBe(true);
    while (x !== toX || y !== toY)
      cells.push([(x += Math.sign(toX - x)), (y += Math.sign(toY - y))]);
  }
  return cells;
}

test('a blocked route leaves one of its tiles, turns at most twice and ends on the first thing in its way', () => {
  let checked = 0;
  const property = (rows) => {
    const tiles = rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === 'A' ? [[x, y]] : [])));
    const pair = [tiles[0], tiles.at(-1)];
    if (tiles.length < 2 || oracleRoute(rows, pair)) return;
    const route = blockedRoute(boardOf(rows), placesOf(rows, pair));
    const held = cellsAlong(route).map(([x, y]) => rows[y]?.[x] ?? '.');
    expect(pair).toContainEqual(route[0]);
    expect(pair).not.toContainEqual(route.at(-1));
    expect(route.length).toBeLessThanOrEqual(4);
    expect(held.join('')).toMatch(/^A\.*[^.]$/);
    checked++;
  };
  fc.assert(fc.property(anyRows('AB*b..', 7), property), { numRuns: 500 });
  expect(checked).toBeGreaterThan(100);
});

test('it is the line that comes nearest to the other tile', () => {
  const rows = ['A...**', '***.**', '***BA*', '******'];
  expect(blockedRoute(boardOf(rows), [0, 16])).toEqual([
    [0, 0],
    [3, 0],
    [3, 2],
  ]);
});
