import { expect, it } from 'vitest';
import { seededRandom } from '../../../../src/core/random';
import { parseBoard } from '../../../../src/games/link/board/notation';
import { dealRectangle } from '../../../../src/games/link/deal/dealer';
import { Thinker } from '../../../../src/games/link/thinker';
import { LEVELS } from '../../../../src/modes/journey/rules/levels';

it('proves every Journey level from its start, since those come with no proof', () => {
  const answers = LEVELS.map(
    ({ board, rule }) => new Thinker().judge(parseBoard(board), rule).answer,
  );
  expect(new Set(answers)).toEqual(new Set(['winnable']));
});

it('tells one rule from another', () => {
  const board = parseBoard('AB-CC-BA');
  const answers = ['still', 'down'].map((rule) => new Thinker().judge(board, rule).answer);
  expect(answers).toEqual(['winnable', 'lost']);
});

it('gives up a long search on a slow phone, and still answers a short one', () => {
  const order = { rule: 'down-left', faces: 36, difficulty: 'hard' };
  const { board } = dealRectangle({ width: 9, height: 16 }, order, seededRandom(1));
  let time = 0;
  const slow = new Thinker(() => (time += 200));
  expect(slow.judge(board, order.rule).answer).toBe('unknown');
  expect(time).toBe(600);
  expect(slow.judge(parseBoard('ABBA'), 'still').answer).toBe('winnable');
});
