import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/core/random';
import { shuffleMove } from '../../../src/games/link/play/game';
import { Table, UNDO, puzzle, request, winningMoves } from '../../support/play';

describe('a puzzle', () => {
  it('has no clock, no shuffle and no score, and undo is free', async () => {
    const setup = await puzzle.create(request({ options: { grade: 'medium' } }));
    const table = new Table(puzzle, setup).wait(3_600_000);
    expect(table.state.terms.showsClock).toBe(false);
    expect(shuffleMove(table.state, seededRandom(1))).toBeUndefined();
    expect(table.allows({ type: 'shuffle', board: setup.board })).toBe(false);
    table.play(winningMoves(table.state)[0], UNDO).clear();
    expect(table.state.helped).toBe(false);
    expect(table.outcome).toMatchObject({
      category: 'puzzle/medium',
      won: true,
      timeMs: 3_600_000,
      score: undefined,
    });
  });

  it('is easy when the remembered grade makes no sense', async () => {
    expect((await puzzle.create(request({ options: { grade: 7 } }))).grade).toBe('easy');
  });
});
