import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { openPairs } from '../../../../../src/games/link/board/links';
import {
  measurePlay,
  mindingFuses,
  nearestPairPlayer,
  playThrough,
  randomPlayer,
  shortestRoutePlayer,
  straightLinePlayer,
} from '../../../../../src/games/link/solve/simulation';
import { boardOf } from '../../../../support/boards';

describe('simulated play', () => {
  it('lets the nearest-pair player choose among the nearest pairs only', () => {
    const board = boardOf(['ABBA', 'C.DD', '.C..']);
    expect(nearestPairPlayer(openPairs(board), board)).toEqual([
      [1, 2],
      [6, 7],
    ]);
  });

  it('has rivals that judge nearness by the route and by eye', () => {
    const walled = boardOf(['.....', '.A*A.', '.....', 'B..B.']);
    expect(nearestPairPlayer(openPairs(walled), walled)).toEqual([[6, 8]]);
    expect(shortestRoutePlayer(openPairs(walled), walled)).toEqual([[15, 18]]);
    const slanted = boardOf(['A.AB.', '....B']);
    expect(nearestPairPlayer(openPairs(slanted), slanted)).toHaveLength(2);
    expect(straightLinePlayer(openPairs(slanted), slanted)).toEqual([[3, 9]]);
  });

  it('averages the open moves over the moves made', () => {
    expect(measurePlay(boardOf(['AABB']), 'still', randomPlayer, 5, seededRandom(1))).toEqual({
      openMoves: 1.5,
      deadEndRate: 0,
      peeks: 0,
    });
  });

  it('counts a board with no move as a dead end', () => {
    expect(measurePlay(boardOf(['AB', 'BA']), 'still', randomPlayer, 5, seededRandom(1))).toEqual({
      openMoves: 0,
      deadEndRate: 1,
      peeks: 0,
    });
  });

  it('gets stuck as often as the exact odds say', () => {
    const board = boardOf(['AC', 'DC', 'DB', 'BA']);
    const { deadEndRate } = measurePlay(board, 'down', randomPlayer, 2000, seededRandom(1));
    expect(deadEndRate).toBeCloseTo(0.75, 1);
  });
});

describe('a simulated player among marked tiles', () => {
  const play = (row, seed, player = nearestPairPlayer) =>
    playThrough(boardOf([row]), 'still', player, seededRandom(seed));

  it.each([1, 2, 3])(
    'takes the pair that it sees before a nearer one that is face down',
    (seed) => {
      expect(play('A._B_B.A', seed).turns[0]).toMatchObject({ pair: [0, 5], openMoves: 1 });
    },
  );

  it('must look at both tiles of a face-down pair, and remembers them', () => {
    expect(play('_A._A', 1)).toMatchObject({ peeks: 2, won: true });
    expect(play('_A._B._A._B', 1)).toMatchObject({ peeks: 4, won: true });
  });

  it('does not find the twin sooner than luck would', () => {
    const peeks = (seed) => play('A._A.*._B.*._B', seed).turns[0].pair[0];
    const firsts = Array.from({ length: 300 }, (_, seed) => peeks(seed));
    // The two B come before the A in one order of looking out of three.
    expect(firsts.filter((place) => place !== 0).length / 300).toBeCloseTo(1 / 3, 1);
  });

  it('puts out a fuse that it would otherwise let burn', () => {
    expect(play('(1)ABB.A', 1).won).toBe(false);
    expect(play('(1)ABB.A', 1, mindingFuses(nearestPairPlayer)).won).toBe(true);
  });
});
