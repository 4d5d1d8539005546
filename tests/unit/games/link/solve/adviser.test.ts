import { expect, it } from 'vitest';
import { parseBoard } from '../../../../../src/games/link/board/notation';
import { Adviser } from '../../../../../src/games/link/solve/adviser';
import { LEVELS } from '../../../../../src/modes/journey/rules/levels';

it('proves every Journey level from its start, since those come with no proof', () => {
  const answers = LEVELS.map(
    ({ board, rule }) => new Adviser().judge(parseBoard(board), rule).answer,
  );
  expect(new Set(answers)).toEqual(new Set(['winnable']));
});

it('tells one rule from another', () => {
  const board = parseBoard('AB-CC-BA');
  const answers = ['still', 'down'].map((rule) => new Adviser().judge(board, rule).answer);
  expect(answers).toEqual(['winnable', 'lost']);
});
