import { describe, expect, it } from 'vitest';
import { MAX_MOVES, MAX_PLAY_MS, replay } from '../../../src/core/run';
import { literalBoard, pair } from '../../support/play';

describe('a run', () => {
  it('stops its clock at the longest time that a save may hold', () => {
    expect(literalBoard('AA').wait(MAX_PLAY_MS).wait(5).position.run.elapsed).toBe(MAX_PLAY_MS);
  });

  it('takes no more moves than a save may hold', () => {
    const table = literalBoard('AA');
    const allowsAfter = (count) => {
      table.position = { ...table.position, run: { ...table.position.run, moves: Array(count) } };
      return table.allows(pair(0, 1));
    };
    expect([MAX_MOVES - 1, MAX_MOVES].map(allowsAfter)).toEqual([true, false]);
  });

  it('cannot go on after its end', () => {
    const { mode, position } = literalBoard('AA').clear();
    const moves = [...position.run.moves, { at: 0, move: { type: 'undo' } }];
    expect(replay(mode.game, { ...position.run, moves })).toBeUndefined();
  });
});
