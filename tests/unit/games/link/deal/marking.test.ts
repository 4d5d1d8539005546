import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { seededRandom } from '../../../../../src/core/random';
import {
  hasFuse,
  idOf,
  isFaceDown,
  isKey,
  isLocked,
  placesWhere,
} from '../../../../../src/games/link/board/board';
import { RULES, removePair, settled } from '../../../../../src/games/link/board/movement';
import { formatBoard, parseBoard, readBoard } from '../../../../../src/games/link/board/notation';
import { deal } from '../../../../../src/games/link/deal/dealer';
import { fullLayout, withObstacles } from '../../../../../src/games/link/deal/layout';
import { withMarks } from '../../../../../src/games/link/deal/marking';
import { isShuffleOf, shuffle, withIdsFrom } from '../../../../../src/games/link/deal/shuffle';
import { nearestPairPlayer, playThrough } from '../../../../../src/games/link/solve/simulation';
import { afterRandomPairs, rowsOf } from '../../../../support/boards';
import { isCleared, oracleAccepts } from '../../../../support/oracle';

const anyOrder = fc.record({
  width: fc.integer({ min: 4, max: 7 }),
  height: fc.integer({ min: 5, max: 9 }),
  stones: fc.nat(3),
  ice: fc.nat(3),
  faceDown: fc.nat(12),
  locks: fc.nat(10),
  fuses: fc.nat(3),
  fuseSlack: fc.nat(2),
  faces: fc.integer({ min: 3, max: 20 }),
  seed: fc.integer(),
});

function dealFrom(order, rule) {
  const random = seededRandom(order.seed);
  const layout = withObstacles(fullLayout(order), order, random);
  const dealt = deal({ ...order, layout, rule, difficulty: 'normal' }, random);
  return { random, dealt: dealt && withMarks(dealt, rule, order, random) };
}

const USUAL = { width: 6, height: 10, stones: 0, ice: 0, faces: 14 };
const outlineOf = (board) =>
  formatBoard(board)
    .replace(/\(\d+\)/g, '')
    .replace(/[A-Z+]/g, 'X')
    .replace(/[a-z]/g, 'x');

describe.each(RULES)('with every mark, under %s', (rule) => {
  it('a deal is sound and settled, and its proof clears it', () => {
    const property = fc.property(anyOrder, (order) => {
      const { dealt } = dealFrom(order, rule);
      fc.pre(dealt !== undefined);
      expect(readBoard(formatBoard(dealt.board))).not.toHaveProperty('fault');
      expect(oracleAccepts(rowsOf(dealt.board), dealt.proof, rule)).toBe(true);
      expect(settled(dealt.board, rule)).toEqual(dealt.board);
    });
    fc.assert(property, { numRuns: 25, maxSkipsPerRun: 1 });
  });

  it('a shuffle is sound, has no fuse, and its proof clears it', () => {
    const property = fc.property(anyOrder, fc.nat(12), (order, pairs) => {
      const { dealt, random } = dealFrom(order, rule);
      fc.pre(dealt !== undefined);
      const board = afterRandomPairs(dealt.board, rule, pairs, random);
      fc.pre(!isCleared(rowsOf(board)));
      const again = shuffle(board, rule, random);
      expect(readBoard(formatBoard(again.board))).not.toHaveProperty('fault');
      expect(again.board.cells.some(hasFuse)).toBe(false);
      expect(oracleAccepts(rowsOf(again.board), again.proof, rule)).toBe(true);
      expect(isShuffleOf(board, again.board)).toBe(true);
    });
    fc.assert(property, { numRuns: 25 });
  });

  it('a board has the marks that were asked for, and a shuffle leaves them in their cells', () => {
    const { dealt, random } = dealFrom(
      { ...USUAL, faceDown: 12, locks: 8, fuses: 2, seed: 1 },
      rule,
    );
    const count = (test) => dealt.board.cells.filter(test).length;
    expect([isFaceDown, isLocked, isKey, hasFuse].map(count)).toEqual([12, 8, 4, 2]);
    expect(outlineOf(shuffle(dealt.board, rule, random).board)).toBe(outlineOf(dealt.board));
  });

  it('a fuse burns out in most games of a player who pays it no heed', () => {
    const burnt = range(20).filter((seed) => {
      const { dealt, random } = dealFrom({ ...USUAL, fuses: 1, seed }, rule);
      if (!dealt) return false;
      const { board, pair } = playThrough(dealt.board, rule, nearestPairPlayer, random).turns.at(
        -1,
      );
      return formatBoard(removePair(board, pair, rule)).includes('(0)');
    });
    expect(burnt.length).toBeGreaterThan(12);
  });
});

describe('a shuffle of marked tiles', () => {
  it.each([
    ['puts out a burnt fuse', '(0)AB(4)BA', 'XXXX'],
    ['keeps locks, ice and face-down tiles', '+=A+A-b_CBC', 'X=XXX-x_XXX'],
    ['opens locks before it thaws ice', '+=A=B-=Ba=A-=A=C+-=C..', 'XXX-XxX-XXX-X..'],
    ['thaws the ice once that is not enough', '+.+.a-=B=B..*-...*a', 'X.X.X-XX..*-...*X'],
  ])('%s', (_, before, after) => {
    const { board } = shuffle(parseBoard(before), 'still', seededRandom(1));
    expect(outlineOf(board)).toBe(after);
  });

  it.each([
    ['a fuse', '(3)AABB', '(3)AABB'],
    ['a new lock', 'AA++', '=AA++'],
    ['a moved lock', '=AA++*', 'A=A++*'],
  ])('is not recognised in a board with %s', (_, before, after) => {
    expect(isShuffleOf(parseBoard(before), parseBoard(after))).toBe(false);
  });

  it('never shows a face-up tile flying to a face-down cell', () => {
    const before = parseBoard('_A_BABCC');
    const after = withIdsFrom(before, parseBoard('_C_CABAB'));
    const hiddenIds = ({ cells }) =>
      placesWhere(cells, isFaceDown)
        .map((at) => idOf(cells[at]))
        .sort();
    expect(hiddenIds(after)).toEqual(hiddenIds(before));
    expect(new Set(after.cells.map(idOf)).size).toBe(6);
  });
});
