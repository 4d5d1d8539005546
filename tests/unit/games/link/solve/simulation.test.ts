import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../../src/core/random';
import { openPairs } from '../../../../../src/games/link/board/links';
import { measurePlay, nearestPairPlayer } from '../../../../../src/games/link/solve/simulation';
import {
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
    });
  });

  it('counts a board with no move as a dead end', () => {
    expect(measurePlay(boardOf(['AB', 'BA']), 'still', randomPlayer, 5, seededRandom(1))).toEqual({
      openMoves: 0,
      deadEndRate: 1,
    });
  });

  it('gets stuck as often as the exact odds say', () => {
    const board = boardOf(['AC', 'DC', 'DB', 'BA']);
    const { deadEndRate } = measurePlay(board, 'down', randomPlayer, 2000, seededRandom(1));
    expect(deadEndRate).toBeCloseTo(0.75, 1);
  });
});
