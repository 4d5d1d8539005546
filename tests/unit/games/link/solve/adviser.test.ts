import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { Adviser } from '../../../../../src/games/link/solve/adviser';
import { LEVELS } from '../../../../../src/modes/journey/rules/levels';
import { parseBoard } from '../../../../../src/games/link/board/notation';
import { playThrough, randomPlayer } from '../../../../../src/games/link/solve/simulation';
import { solve } from '../../../../../src/games/link/solve/solver';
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

  it('rewinds to the last position that can be won', () => {
    const adviser = new Adviser();
    const distances = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const { board, rule } = adviser.makePuzzle('easy', seed % 3);
      const { turns, won } = playThrough(board, rule, randomPlayer, seededRandom(seed));
      if (won) continue;
      const boards = turns.map((turn) => turn.board);
      const last = boards.findLastIndex((each) => solve(each, rule).answer === 'winnable');
      const pairs = boards.length - last;
      expect(adviser.findRewind(boards, rule)).toEqual({ pairs, isProved: true });
      distances.add(pairs);
    }
    expect(distances.size).toBeGreaterThan(2);
  });

  it('finds no rewind on a board that was lost from the start', () => {
    expect(new Adviser().findRewind([parseBoard('ABC-BAC')], 'still')).toBeUndefined();
  });
});
