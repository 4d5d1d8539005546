import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findRoute, openPairs } from '../../../../../src/games/link/board/links';
import { anyRows, boardOf, placesOf, readCases } from '../../../../support/boards';
import { oracleMoves, oracleRoute } from '../../../../support/oracle';

/** Walks the engine's route, checking that it is straight, clear and ends on the pair. */
function measuredRoute(rows, pair) {
  const route = findRoute(boardOf(rows), placesOf(rows, pair));
  if (!route) return null;
  expect([route[0], route.at(-1)]).toEqual(pair);
  const crossed = [];
  let [x, y] = route[0];
  for (const [toX, toY] of route.slice(1)) {
    expect(x === toX).not.toBe(y === toY);
    while (x !== toX || y !== toY) {
      [x, y] = [x + Math.sign(toX - x), y + Math.sign(toY - y)];
      crossed.push(rows[y]?.[x] ?? '.');
    }
  }
  expect(crossed.join('')).toMatch(/^\.*[A-Z]$/);
  return { turns: route.length - 2, steps: crossed.length };
}

describe('the link check', () => {
  it('agrees with the recorded cases in both tap orders', () => {
    const cases = readCases('links');
    expect(cases).toHaveLength(147);
    for (const { board, pair, route } of cases) {
      expect(measuredRoute(board, pair)).toEqual(route);
      expect(measuredRoute(board, pair.toReversed())).toEqual(route);
    }
  });

  it.each([
    ['crowded', 'AAAAB.*a', 7],
    ['sparse, up to the largest size', 'AA.......*', 24],
  ])('finds the same routes as the oracle on %s boards', (_, characters, maxSide) => {
    const property = fc.property(anyRows(characters, maxSide), fc.nat(), fc.nat(), (rows, a, b) => {
      const tiles = rows.flatMap((row, y) => [...row.matchAll(/a/gi)].map((m) => [m.index, y]));
      fc.pre(tiles.length > 0);
      const pair = [tiles[a % tiles.length], tiles[b % tiles.length]];
      expect(measuredRoute(rows, pair)).toEqual(oracleRoute(rows, pair));
      expect(measuredRoute(rows, pair.toReversed())).toEqual(oracleRoute(rows, pair));
    });
    fc.assert(property, { numRuns: 600 });
  });

  it('lists exactly the legal moves', () => {
    const property = fc.property(anyRows('AABBC..*a', 7), (rows) => {
      const expected = oracleMoves(rows).map((pair) => placesOf(rows, pair));
      expect(openPairs(boardOf(rows)).sort()).toEqual(expected.sort());
    });
    fc.assert(property, { numRuns: 300 });
  });

  it('reaches the ring on the far sides of the largest board', () => {
    const rows = Array.from({ length: 24 }, (_, y) => '*'.repeat(23) + (y % 23 ? '*' : 'A'));
    expect(findRoute(boardOf(rows), [23, 575])).toEqual([
      [23, 0],
      [24, 0],
      [24, 23],
      [23, 23],
    ]);
  });
});
