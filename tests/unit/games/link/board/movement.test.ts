import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { idOf, isTile } from '../../../../../src/games/link/board/board';
import { RULES, removePair, slidesOf } from '../../../../../src/games/link/board/movement';
import { anyRows, boardOf, placesOf, readCases, rowsOf } from '../../../../support/boards';
import { oracleAfter, oracleMoves } from '../../../../support/oracle';

const after = (rows, pair, rule) => rowsOf(removePair(boardOf(rows), placesOf(rows, pair), rule));

describe('movement', () => {
  it('agrees with the recorded cases, which cover all 17 rules', () => {
    const cases = readCases('moves');
    expect(new Set(cases.map(({ rule }) => rule))).toEqual(new Set(RULES));
    expect(RULES).toHaveLength(17);
    for (const move of cases) expect(after(move.board, move.pair, move.rule)).toEqual(move.after);
  });

  it.each(RULES)('thaws and settles like the oracle under %s', (rule) => {
    const property = fc.property(anyRows('AABC...*ab', 7), (rows) => {
      const [pair] = oracleMoves(rows);
      fc.pre(pair !== undefined);
      expect(after(rows, pair, rule)).toEqual(oracleAfter(rows, pair, rule));
    });
    fc.assert(property, { numRuns: 60 });
  });

  it.each(RULES)('says which way each tile slides under %s', (rule) => {
    const slides = slidesOf(rule, { width: 8, height: 8 });
    // Away from the edges and the middle, a lone tile has room to slide.
    for (const [x, y] of [1, 6].flatMap((x) => [1, 6].map((y) => [x, y]))) {
      const rows = range(8).map((row) =>
        (row === y ? 'B'.padStart(x + 1, '.') : '').padEnd(8, '.'),
      );
      const settled = oracleAfter(rows, [], rule).join('').indexOf('B');
      const way = [Math.sign((settled % 8) - x), Math.sign(Math.floor(settled / 8) - y)];
      expect(slides[y * 8 + x]).toEqual(way);
    }
  });

  it('keeps the identity of tiles as they slide', () => {
    const board = boardOf(['BB', 'AA']);
    const { cells } = removePair(board, [2, 3], 'down');
    const [left, right] = board.cells.map(idOf);
    expect(left).not.toBe(right);
    expect(cells.map((cell) => (isTile(cell) ? idOf(cell) : null))).toEqual([
      null,
      null,
      left,
      right,
    ]);
  });
});
