import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { pickOne, seededRandom } from '../../../../../src/core/random';
import { openPairs } from '../../../../../src/games/link/board/links';
import { RULES, removePair } from '../../../../../src/games/link/board/movement';
import { BestFirst } from '../../../../../src/games/link/solve/best-first';
import { moveOf, pairOf } from '../../../../../src/games/link/solve/move';
import { MutableBoard } from '../../../../../src/games/link/solve/mutable-board';
import { OpenMoves } from '../../../../../src/games/link/solve/open-moves';
import { SafeMoves } from '../../../../../src/games/link/solve/safe-moves';
import { boardOf, markedRows, rowsOf, scatteredRows } from '../../../../support/boards';
import { oracleCanWin } from '../../../../support/oracle';

/** Each turn of some random games, plain, with ice and with every mark by turns. Only the first of a game is unsettled. */
function* turnsUnder(rule, games) {
  const random = seededRandom(RULES.indexOf(rule));
  for (let game = 0; game < games; game++) {
    let board = boardOf(
      game % 3 === 2 ? markedRows(random) : scatteredRows(random, game % 3 ? 0.15 : 0),
    );
    for (let isSettled = false; openPairs(board).length > 0; isSettled = true) {
      const pair = pickOne(openPairs(board), random);
      yield { board, pair, isSettled };
      board = removePair(board, pair, rule);
    }
  }
}

function lookAt(board, rule) {
  const position = new MutableBoard(board, rule);
  const open = new OpenMoves(position);
  open.find();
  return { position, open };
}

describe.each(RULES)('under %s', (rule) => {
  it('the solver finds and plays the moves that the game does', () => {
    for (const { board, pair, isSettled } of turnsUnder(rule, 45)) {
      const { position, open } = lookAt(board, rule);
      const found = range(open.count).map((index) => pairOf(open.at(index)));
      expect(found.sort()).toEqual(openPairs(board).sort());
      position.play(position.snapshot(), moveOf(...pair), isSettled);
      expect([...position.cells]).toEqual(removePair(board, pair, rule).cells);
    }
  });

  it('a safe move never spoils a win', () => {
    let safeMoves = 0;
    for (const { board, isSettled } of turnsUnder(rule, 90)) {
      const { position, open } = lookAt(board, rule);
      const safe = new SafeMoves(position, open).find(isSettled);
      if (safe === undefined) continue;
      safeMoves++;
      const [before, after] = [board, removePair(board, pairOf(safe), rule)].map(rowsOf);
      expect(oracleCanWin(after, rule), before.join('-')).toBe(oracleCanWin(before, rule));
    }
    const slidesTwoWays = /^(up|down)-|ward$/.test(rule);
    expect(safeMoves === 0).toBe(slidesTwoWays);
  });
});

it('tells positions apart by faces and marks, but not by ids', () => {
  const keyOf = (board) => new MutableBoard(board, 'still').key();
  const keys = ['AABB', 'ABAB', 'BBAA', 'aABB', '=AABB', '(1)AABB', '(2)AABB', 'AA..'].map((row) =>
    keyOf(boardOf([row])),
  );
  expect(new Set(keys).size).toBe(keys.length);
  expect(keyOf(removePair(boardOf(['BBAA']), [0, 1], 'left'))).toBe(keys.at(-1));
});

it('hands out the best lead first', () => {
  const random = seededRandom(1);
  const scores = range(100).map(() => Math.floor(50 * random()) - 25);
  const queue = new BestFirst();
  for (const score of scores) queue.add({ score });
  expect(scores.map(() => queue.take().score)).toEqual(scores.toSorted((a, b) => b - a));
  expect(queue.take()).toBeUndefined();
});
