import { describe, expect, it } from 'vitest';
import { Adviser } from '../../../../../src/games/link/solve/adviser';
import { LEVELS } from '../../../../../src/modes/journey/rules/levels';
import { parseBoard } from '../../../../../src/games/link/board/notation';
import { hint, literalBoard, pair } from '../../../../support/play';

describe('the adviser', () => {
  it.each([1, 45, 70, 120])('wins level %d for a player who follows its hints', (level) => {
    const { board, rule } = LEVELS[level - 1];
    const table = literalBoard(board, rule);
    const adviser = new Adviser();
    adviser.judge(table.state.board, rule);
    while (table.status === 'playing') {
      // With no effort to spend, only the remembered win can answer.
      const [next] = adviser.judge(table.state.board, rule, 0).line;
      table.play(hint(...next), pair(...next));
    }
    expect(table.status).toBe('won');
  });

  it('tells a lost board from an undecided one, and one rule from another', () => {
    const adviser = new Adviser();
    const board = parseBoard('AB-CC-BA');
    expect(adviser.judge(board, 'still', 0).answer).toBe('unknown');
    expect(adviser.judge(board, 'still').answer).toBe('winnable');
    expect(adviser.judge(board, 'down').answer).toBe('lost');
  });
});
