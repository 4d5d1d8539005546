import { describe, expect, it } from 'vitest';
import { MAX_MOVES, MAX_PLAY_MS, giveUp, positionsOf, replay } from '../../../src/core/run';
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

describe('the positions of a run', () => {
  const played = () => {
    const table = literalBoard('AABBCC');
    const positions = [table.position];
    for (const move of [pair(0, 1), { type: 'undo' }, pair(2, 3)])
      positions.push(table.wait(700).play(move).position);
    return { game: table.mode.game, positions, run: giveUp(table.wait(50).position).run };
  };

  it('are those that its player went through', () => {
    const { game, positions, run } = played();
    expect(positionsOf(game, run)).toEqual(positions);
  });

  it('end before a move that could not have happened', () => {
    const { game, positions, run } = played();
    const moves = run.moves.with(1, { at: 1400, move: pair(2, 4) });
    expect(positionsOf(game, { ...run, moves })).toEqual(positions.slice(0, 2));
  });
});
