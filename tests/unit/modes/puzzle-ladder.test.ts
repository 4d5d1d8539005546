import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { makeRung } from '../../../src/build/levels/ladder-maker';
import { giveUp } from '../../../src/core/run';
import { parseBoard, readBoard } from '../../../src/games/link/board/notation';
import { randomPlayOdds } from '../../../src/games/link/solve/odds';
import { solve } from '../../../src/games/link/solve/solver';
import { gradedSolved, nextRung } from '../../../src/modes/puzzle/progress';
import { puzzleMode } from '../../../src/modes/puzzle/rules';
import { LADDER } from '../../../src/modes/puzzle/rules/ladder';
import { RUNG_COUNT } from '../../../src/modes/puzzle/rules/rungs';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { withResult } from '../../../src/store/records';
import { oracleAccepts } from '../../support/oracle';
import { Table, localThinker, puzzle, request } from '../../support/play';

const tableAt = async (rung) =>
  new Table(puzzle, await puzzle.create(request({ variant: String(rung) })));

describe('the ladder', () => {
  it('keeps its puzzles, because the records refer to them', () => {
    expect(LADDER).toHaveLength(RUNG_COUNT);
    expect(createHash('sha256').update(JSON.stringify(LADDER)).digest('hex')).toBe(
      '4a59e52036224da313c8f5d72bfb9e213c9eb67c755b147e3e5bea01a39332d0',
    );
  });

  it.each([1, 22, 43])('makes puzzle %i again', (rung) => {
    expect(makeRung(rung)).toEqual(LADDER[rung - 1]);
  });

  it('can be won at every rung, by the oracle', () => {
    for (const { board, rule } of LADDER) {
      expect(readBoard(board), board).not.toHaveProperty('fault');
      expect(
        oracleAccepts(board.split('-'), solve(parseBoard(board), rule).line, rule),
        board,
      ).toBe(true);
    }
  });

  it('is harder to win by luck at each rung than at the last', () => {
    const chances = LADDER.map(
      ({ board, rule }) => randomPlayOdds(parseBoard(board), rule, 400).winChance,
    );
    chances.slice(1).forEach((chance, before) => expect(chance).toBeLessThan(chances[before]));
  });

  it('brings in keys at 21 and fuses at 41, and no face-down tile', () => {
    const firstWith = (sign) => LADDER.findIndex(({ board }) => board.includes(sign)) + 1;
    expect(['=', '(', '_'].map(firstWith)).toEqual([21, 41, 0]);
  });

  it('remembers the rung, which only a solved puzzle raises', async () => {
    let records = NO_RECORDS;
    const reached = [];
    for (const [rung, isSolved] of [
      [1, true],
      [2, false],
      [7, true],
      [3, true],
      [100, true],
    ]) {
      const table = await tableAt(rung);
      const outcome = puzzle.outcome(isSolved ? table.clear().position : giveUp(table.position));
      records = withResult(records, String(rung), outcome, 0);
      reached.push(nextRung(records));
    }
    expect(reached).toEqual([2, 2, 8, 8, 2]);
    expect(gradedSolved(records)).toBe(0);
  });

  it('starts at the rung that the player has reached, once it is chosen', async () => {
    const setup = await puzzleMode(localThinker(), () => 8).create(
      request({ options: { grade: 'ladder' } }),
    );
    expect(setup).toMatchObject({ ...LADDER[7], rung: 8 });
  });
});
