import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { shuffleMove } from '../../../../../src/games/link/play/game';
import { formatBoard } from '../../../../../src/games/link/board/notation';
import { UNDO, hint, literalBoard, pair } from '../../../../support/play';

const rewind = (pairs) => ({ type: 'rewind', pairs });

describe('combos', () => {
  it('raise the points of each quick pair, up to the tenth', () => {
    const { history, combo } = literalBoard('A'.repeat(24)).clear(3000).state;
    expect(history.done.map(({ points }) => points)).toEqual([
      10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 55, 55,
    ]);
    expect(combo.longest).toBe(12);
  });

  it('end after three seconds without a pair', () => {
    const table = literalBoard('AABBCC').play(pair(0, 1), pair(2, 3)).wait(3001).play(pair(4, 5));
    expect(table.state).toMatchObject({ score: 35, combo: { length: 1, longest: 2 } });
  });

  it('cannot be built by undoing and repeating a pair', () => {
    const table = literalBoard('AABB').play(pair(0, 1), UNDO, pair(0, 1));
    expect(table.state).toMatchObject({ score: 10, combo: { length: 1 } });
  });
});

describe('the tools outside Classic', () => {
  it('give free hints without limit, which count as help', () => {
    const table = literalBoard('AABB');
    for (let turn = 0; turn < 5; turn++) table.play(hint(0, 1), pair(0, 1), UNDO);
    expect(table.state).toMatchObject({ helped: true, coins: 0 });
    expect(table.allows({ type: 'extra-time' })).toBe(false);
  });

  it('leave a dead end to the player, with the clock held and a free shuffle', () => {
    const table = literalBoard('ABC-BAC').play(pair(2, 5));
    expect(table.mode.automaticMove(table.state, seededRandom(1))).toBeUndefined();
    expect(table.mode.isWaiting(table.state)).toBe(true);
    table.play(shuffleMove(table.state, seededRandom(1)));
    expect(table.state).toMatchObject({ isDeadEnd: false, score: 10, helped: false });
  });

  it('offer no shuffle where none could be won', () => {
    expect(shuffleMove(literalBoard('***-*A*-***-A**').state, seededRandom(1))).toBeUndefined();
  });

  it('undo a slide and a thaw', () => {
    const table = literalBoard('B.-Ab-A*', 'down').play(pair(2, 4));
    expect(formatBoard(table.state.board)).toBe('..-.B-B*');
    expect(formatBoard(table.play(UNDO).state.board)).toBe('B.-Ab-A*');
    expect(table.state.helped).toBe(false);
  });

  it('rewind several pairs, as help, and leave undo possible', () => {
    const table = literalBoard('AABBCCDD').play(pair(0, 1), pair(2, 3), pair(4, 5));
    expect(table.allows(rewind(4))).toBe(false);
    expect(table.play(rewind(2)).state).toMatchObject({ tilesLeft: 6, score: 10, helped: true });
    expect(table.play(UNDO).state).toMatchObject({ tilesLeft: 8, helped: true });
  });
});

describe('the history', () => {
  const SHUFFLE = { type: 'shuffle', board: '....CDDC' };
  const played = () => literalBoard('AABBCCDD').play(pair(0, 1), pair(2, 3), SHUFFLE, pair(5, 6));
  const movesIn = ({ state: { history } }) =>
    [history.done, history.undone].map((steps) => steps.map(({ move }) => move));

  it('is the same after two undos as after a rewind of two pairs', () => {
    const expected = [[pair(0, 1)], [pair(2, 3), SHUFFLE, pair(5, 6)]];
    expect(movesIn(played().play(UNDO, UNDO))).toEqual(expected);
    expect(movesIn(played().play(rewind(2)))).toEqual(expected);
  });

  it('holds a way forward again, until another step is taken', () => {
    const table = played().play(rewind(2));
    const [, undone] = movesIn(table);
    expect(table.play(...undone).state.board).toEqual(played().state.board);
    expect(movesIn(table.play(UNDO, pair(5, 6)))[1]).toEqual([]);
  });
});
