import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { seededRandom } from '../../../../../src/core/random';
import { deal } from '../../../../../src/games/link/deal/dealer';
import { DIFFICULTIES } from '../../../../../src/games/link/deal/difficulties';
import { fullLayout, withObstacles } from '../../../../../src/games/link/deal/layout';
import { RULES, settled } from '../../../../../src/games/link/board/movement';
import { isShuffleOf, shuffle } from '../../../../../src/games/link/deal/shuffle';
import { afterRandomPairs, boardOf, rowsOf } from '../../../../support/boards';
import { isCleared, oracleAccepts } from '../../../../support/oracle';

const anyOrder = fc.record({
  width: fc.integer({ min: 4, max: 7 }),
  height: fc.integer({ min: 4, max: 9 }),
  stones: fc.integer({ min: 0, max: 4 }),
  ice: fc.integer({ min: 0, max: 4 }),
  faces: fc.integer({ min: 1, max: 26 }),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  seed: fc.integer(),
});

function dealFrom(order, rule) {
  const random = seededRandom(order.seed);
  const layout = withObstacles(fullLayout(order), order, random);
  return { random, dealt: deal({ ...order, layout, rule }, random) };
}

const tilesOf = (rows) => [...rows.join('').toUpperCase().replace(/\W/g, '')].sort();
const shapeOf = (rows) => rows.join('-').replace(/[A-Z]/g, 'X').replace(/[a-z]/g, 'x');

describe.each(RULES)('under %s', (rule) => {
  it('every deal is settled and its proof clears it', () => {
    const property = fc.property(anyOrder, (order) => {
      const { dealt } = dealFrom(order, rule);
      // Only stones or ice can make a layout impossible.
      fc.pre(dealt !== undefined || order.stones + order.ice === 0);
      expect(oracleAccepts(rowsOf(dealt.board), dealt.proof, rule)).toBe(true);
      expect(settled(dealt.board, rule)).toEqual(dealt.board);
    });
    fc.assert(property, { numRuns: 30, maxSkipsPerRun: 1 });
  });

  it('every shuffle keeps the tiles and its proof clears it', () => {
    const property = fc.property(anyOrder, fc.nat(30), (order, pairs) => {
      const { dealt, random } = dealFrom(order, rule);
      fc.pre(dealt !== undefined);
      const board = afterRandomPairs(dealt.board, rule, pairs, random);
      fc.pre(!isCleared(rowsOf(board)));

      const again = shuffle(board, rule, random);
      const [before, after] = [rowsOf(board), rowsOf(again.board)];
      expect(oracleAccepts(after, again.proof, rule)).toBe(true);
      expect(tilesOf(after)).toEqual(tilesOf(before));
      expect(isShuffleOf(board, again.board)).toBe(true);
      if (!/[*a-z]/.test(before.join(''))) expect(shapeOf(after)).toBe(shapeOf(before));
    });
    fc.assert(property, { numRuns: 30 });
  });
});

describe('the dealer', () => {
  it('steers away from twins side by side, more so when harder', () => {
    const twinsIn = ({ width, cells }, text = rowsOf({ width, cells }).join('')) =>
      range(text.length).filter((at) => (at + 1) % width && text[at] === text[at + 1]).length +
      range(text.length).filter((at) => text[at] === text[at + width]).length;
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => {
      const order = { width: 6, height: 10, stones: 0, ice: 0, faces: 15, difficulty };
      const boards = range(100).map((seed) => dealFrom({ ...order, seed }, 'still').dealt.board);
      return boards.reduce((sum, board) => sum + twinsIn(board), 0) / boards.length;
    });
    // A plain shuffle of these tiles has 5.3 on average.
    expect(normal).toBeLessThan(5.3);
    expect(hard).toBeLessThan(normal);
    expect(easy).toBeGreaterThan(normal);
  });

  it.each([
    ['a walled-in tile', ['A*A*', '*A**', 'A***']],
    ['nothing but ice', ['aa', 'aa']],
    ['a walled-in tile on the largest board', walledIn(24)],
  ])('refuses %s', (_, rows) => {
    const order = { layout: boardOf(rows), rule: 'still', faces: 2, difficulty: 'normal' };
    expect(deal(order, seededRandom(1))).toBeUndefined();
  });
});

function walledIn(side) {
  const rows = range(side).map(() => [...'A'.repeat(side)]);
  rows[4][5] = rows[6][5] = rows[5][4] = rows[5][6] = '*';
  return rows.map((row) => row.join(''));
}

describe('a shuffle', () => {
  const shuffledRows = (rows) => {
    const dealt = shuffle(boardOf(rows), 'still', seededRandom(1));
    return dealt && rowsOf(dealt.board);
  };

  it('keeps cells and ice when it can', () => {
    expect(shapeOf(shuffledRows(['AB*', 'Ba.']))).toBe('XX*-Xx.');
  });

  it('thaws the ice before it moves a tile', () => {
    expect(shapeOf(shuffledRows(['a.b', 'b.a']))).toBe('X.X-X.X');
  });

  it('moves a tile out from behind stones', () => {
    const rows = shuffledRows(['A*.', '*A*', '.*.']);
    expect(rows[1]).toBe('*.*');
    expect(tilesOf(rows)).toEqual(['A', 'A']);
  });

  it('gives up when the tiles cannot be placed', () => {
    expect(shuffledRows(['A**', '*A*', '***'])).toBeUndefined();
  });

  it.each([
    ['other tiles', ['AABB'], ['AAAA']],
    ['moved stones', ['A*A.'], ['AA*.']],
    ['moved tiles on a plain board', ['A.A.'], ['AA..']],
    ['new ice', ['A*A.'], ['a*A.']],
    ['another size', ['AABB'], ['AA', 'BB']],
  ])('is not recognised in a board with %s', (_, before, after) => {
    expect(isShuffleOf(boardOf(before), boardOf(after))).toBe(false);
  });
});
