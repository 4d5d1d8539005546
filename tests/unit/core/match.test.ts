import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match } from '../../../src/core/match';
import { recording } from '../../../src/core/move-source';
import { seededRandom } from '../../../src/core/random';
import { begin, replay } from '../../../src/core/run';
import { deviceClock } from '../../../src/platform/clock';
import { pass, useFakeTime } from '../../support/device';

useFakeTime();

/** Lists its moves, refuses `bad`, and is won by `win`. */
const game = {
  termsFor: () => ({}),
  start: () => [],
  play: (state, move) => (move === 'bad' ? undefined : [...state, move]),
  advance: (state) => state,
  status: (state) => (state.includes('win') ? 'won' : 'playing'),
};

function started(sources, clock = deviceClock) {
  const match = new Match({ game }, begin(game, {}), { clock, random: seededRandom(1), sources });
  match.resume();
  return match;
}

/** A source that makes a move at regular times. */
const every = (ms, move) => ({
  next: ({ state }) => ({ at: ms * (state.filter((each) => each === move).length + 1), move }),
});

describe('a match', () => {
  it('takes moves from a thumb and from sources, each at its own time', async () => {
    const match = started([every(300, 'a'), every(450, 'b')]);
    await pass(500);
    match.play('thumb');
    await pass(300);
    expect(match.position.run.moves.map(({ at, move }) => `${move} ${at}`)).toEqual([
      'a 300',
      'b 450',
      'thumb 500',
      'a 600',
    ]);
    expect(replay(game, match.position.run)).toEqual(match.position);
  });

  it('gives the same run however its ticks fall', () => {
    const runOver = (times) => {
      const match = started([every(300, 'a'), every(450, 'b')]);
      for (const time of [...times.sort((a, b) => a - b), 5000]) match.playUntil(time);
      match.close();
      return match.position.run;
    };
    fc.assert(
      fc.property(fc.array(fc.nat(5000)), (times) => {
        expect(runOver(times)).toEqual(runOver([]));
      }),
    );
  });

  it('stops at the very time of a winning move', async () => {
    const match = started([recording([{ at: 250, move: 'win' }])]);
    await pass(5000);
    expect([match.isOver, match.elapsed]).toEqual([true, 250]);
  });

  it('lets time pass when a source offers an illegal move', async () => {
    const match = started([recording([{ at: 100, move: 'bad' }])]);
    await pass(1000);
    expect([match.state, match.elapsed]).toEqual([[], 1000]);
  });

  it('can run beside another, and stands still while that one is paused', async () => {
    const leader = started([]);
    const follower = started([every(300, 'a')], leader.playClock);
    await pass(700);
    leader.pause();
    await pass(5000);
    expect([follower.state, follower.elapsed]).toEqual([['a', 'a'], 700]);
  });
});
