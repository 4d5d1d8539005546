import { describe, expect, it } from 'vitest';
import { Match } from '../../../src/core/match';
import { isOver } from '../../../src/core/match-rules';
import { seededRandom } from '../../../src/core/random';
import { shuffleMove } from '../../../src/games/link/play/game';
import { classic } from '../../../src/modes/classic/rules';
import { formatBoard } from '../../../src/games/link/board/notation';
import { timeLeft } from '../../../src/games/link/play/state';
import { deviceClock } from '../../../src/platform/clock';
import { Table, UNDO, hint, pair, request } from '../../support/play';

const EXTRA_TIME = { type: 'extra-time' };
const SHUFFLE = { type: 'shuffle', board: 'BBAACC' };

const level = (changes = {}) =>
  new Table(classic, { ...classic.create(request()), board: 'AABBCC', ...changes });
const secondsLeft = ({ state, position }) => timeLeft(state, position.run.elapsed) / 1000;
const nextBoardOf = ({ position }) => classic.nextBoard.create(position, seededRandom(2));
const restartOf = ({ position }) => classic.restart(position, seededRandom(2));

describe('a run of Classic', () => {
  it('has seven levels, each with its own faces, pictures and limit', () => {
    const seen = [];
    let table = new Table(classic, classic.create(request()));
    for (;;) {
      const { board, pictures, rule } = table.position.run.setup;
      expect(board).toMatch(/^([A-Z]{6}-){9}[A-Z]{6}$/);
      expect(rule).toBe('still');
      seen.push([new Set(board.match(/[A-Z]/g)).size, pictures, secondsLeft(table)]);
      if (isOver(classic, table.clear(1000).position)) break;
      table = new Table(classic, nextBoardOf(table));
    }
    expect(seen).toEqual([
      [8, 'fruit', 180],
      [10, 'snacks', 170],
      [11, 'animals', 160],
      [12, 'nature', 150],
      [13, 'travel', 140],
      [14, 'play', 130],
      [15, 'home', 120],
    ]);
    // Thirty pairs of each level, and a full bar at the end of each.
    const score = 30 * (8 + 10 + 11 + 12 + 13 + 14 + 15) + 7 * 150;
    expect(table.outcome).toEqual({
      category: 'classic/normal',
      won: true,
      timeMs: 210_000,
      score,
    });
  });

  it('carries help from any board to its end', () => {
    const second = new Table(classic, nextBoardOf(level().play(hint(0, 1)).clear()));
    expect(second.state.helped).toBe(false);
    expect(nextBoardOf(second.clear()).earlierHelp).toBe(true);
    expect(nextBoardOf(level().clear()).earlierHelp).toBeUndefined();
  });

  it('starts with three lives, three coins and a new board', () => {
    const [first, second] = [1, 2].map((seed) => classic.create(request({}, seed)));
    expect(first).toMatchObject({ level: 1, lives: 3, coins: 3, score: 0 });
    expect(first.board).not.toBe(second.board);
  });
});

describe('the score', () => {
  it("gains the level's number of faces for a pair, however quick", () => {
    expect(level().play(pair(0, 1), pair(2, 3)).state.score).toBe(16);
    expect(level({ level: 7, score: 100 }).play(pair(0, 1)).state.score).toBe(115);
  });

  it('loses the same number for a shuffle, never below zero', () => {
    expect(level({ level: 2, score: 25 }).play(SHUFFLE).state.score).toBe(15);
    expect(level({ score: 5 }).play(SHUFFLE).state.score).toBe(0);
  });

  it('gains the seconds left at the end, and carries on', () => {
    const table = level({ score: 100 }).wait(50_500).clear();
    expect(table.state).toMatchObject({ timeBonus: 136, score: 100 + 24 + 136 });
    expect(nextBoardOf(table)).toMatchObject({ level: 2, lives: 3, score: 260, earlierMs: 50_500 });
  });

  it('cannot be raised by a shuffle that changes the tiles', () => {
    expect(level().allows({ type: 'shuffle', board: 'AAAACC' })).toBe(false);
  });
});

describe('the countdown', () => {
  it('gets 2 s back for a pair, up to the full bar', () => {
    expect(secondsLeft(level().wait(10_000).play(pair(0, 1)))).toBe(172);
    expect(secondsLeft(level().wait(500).play(pair(0, 1)))).toBe(180);
  });

  it('runs out at the limit and no sooner', () => {
    const table = level().wait(179_999);
    expect(table.status).toBe('playing');
    expect(table.wait(1).status).toBe('lost');
  });

  it.each([
    ['normal', 180],
    ['doubled', 360],
    ['off', Infinity],
  ])('set to %s lasts %d s, pays the same bonus and has its own best', (timer, seconds) => {
    const table = level({ timer });
    expect(secondsLeft(table)).toBe(seconds);
    expect(table.wait(100_000).clear().state).toMatchObject({ timeBonus: 86, coins: 5 });
    expect(table.outcome.category).toBe(`classic/${timer}`);
    expect(nextBoardOf(table).timer).toBe(timer);
  });

  it.each(['doubled', 'off'])('set to %s pays nothing once the normal clock is out', (timer) => {
    const table = level({ timer }).wait(300_000).clear();
    expect(table.status).toBe('won');
    expect(table.state).toMatchObject({ timeBonus: 0, score: 24, coins: 3 });
  });

  it("waits on a newcomer's first board until the first pair", () => {
    const table = level({ teaches: classic.create(request({ isNewcomer: true })).teaches });
    expect(classic.isWaiting(table.state)).toBe(true);
    expect(restartOf(table).teaches).toBe(true);
    expect(classic.isWaiting(table.play(pair(0, 1), UNDO).state)).toBe(false);
    expect(nextBoardOf(table.clear()).teaches).toBe(false);
    expect(classic.isWaiting(level().state)).toBe(false);
  });
});

describe('lives', () => {
  const played = (changes) =>
    level({ level: 3, score: 500, ...changes }).play(hint(0, 1), pair(0, 1));

  it.each([
    ['running out', (table) => nextBoardOf(table.wait(160_000))],
    ['restarting after a move', restartOf],
  ])('%s costs one and deals the level again from its starting score', (_, next) => {
    const setup = next(played());
    expect(setup).toMatchObject({ level: 3, lives: 2, score: 500, coins: 2 });
    expect(setup.board).toHaveLength(69);
  });

  it('refund no shuffle when they are lost', () => {
    expect(restartOf(level({ level: 3, score: 500 }).play(SHUFFLE)).score).toBe(489);
  });

  it('are not spent on a restart before any move', () => {
    expect(restartOf(level({ lives: 1 }).wait(5000)).lives).toBe(1);
  });

  it('end the run with the last one, which costs the level’s points like any other', async () => {
    const match = new Match(classic, played({ lives: 1 }).position, {
      clock: deviceClock,
      random: seededRandom(2),
    });
    expect(match.state.score).toBe(511);
    await match.restart();
    expect([match.isOver, classic.outcome(match.position).score]).toEqual([true, 500]);
    expect(isOver(classic, played({ lives: 2 }).wait(160_000).position)).toBe(false);
    const table = played({ lives: 1 }).wait(160_000);
    expect(isOver(classic, table.position)).toBe(true);
    expect(table.outcome).toMatchObject({ won: false, score: 500 });
  });
});

describe('coins', () => {
  it.each([
    [29, 3],
    [30, 4],
    [119, 6],
  ])('with %d s left come to %d', (seconds, coins) => {
    const table = level({ board: 'AA' }).wait((182 - seconds) * 1000);
    expect(nextBoardOf(table.clear()).coins).toBe(coins);
  });

  it('buy a hint for one, and never the same hint twice', () => {
    const table = level().play(hint(0, 1));
    expect(table.state).toMatchObject({ coins: 2, hint: [0, 1], helped: true });
    expect(table.allows(hint(0, 1))).toBe(false);
    expect(table.play(pair(0, 1)).state.hint).toBeUndefined();
  });

  it.each([
    ['another pair', [pair(2, 3)], [0, 1]],
    ['a shuffle', [SHUFFLE], [3, 2]],
    ['an Undo', [pair(2, 3), UNDO], [0, 1]],
  ])('buy a hint that outlasts %s', (_, moves, marked) => {
    expect(level().play(hint(0, 1), ...moves).state).toMatchObject({ coins: 2, hint: marked });
  });

  it('buy a hint that moves to an open pair when its own is closed', () => {
    const table = level({ board: 'ABB-CAC' }).play(pair(1, 2), hint(0, 4), UNDO);
    expect(table.state.hint).toEqual([1, 2]);
  });

  it('buy 20 s for two, which a pair does not trim back to the full bar', () => {
    const table = level().play(EXTRA_TIME, pair(0, 1));
    expect([table.state.coins, secondsLeft(table)]).toEqual([1, 200]);
  });

  it('buy nothing on credit, no false hint and no time without a timer', () => {
    expect(level({ coins: 0 }).allows(hint(0, 1))).toBe(false);
    expect(level({ coins: 1 }).allows(EXTRA_TIME)).toBe(false);
    expect(level().allows(hint(1, 2))).toBe(false);
    expect(level({ timer: 'off' }).allows(EXTRA_TIME)).toBe(false);
  });
});

describe('a dead end', () => {
  it('is noticed at once and shuffled for free', () => {
    const table = level({ board: 'ABC-BAC' });
    expect(classic.automaticMove(table.state, seededRandom(1))).toBeUndefined();
    expect(table.play(pair(2, 5)).state.isDeadEnd).toBe(true);
    table.play(classic.automaticMove(table.state, seededRandom(1)));
    expect(table.state).toMatchObject({ isDeadEnd: false, score: 8, helped: false });
    expect(table.clear().status).toBe('won');
  });
});

describe('undo', () => {
  it('takes back the pair, its points and any shuffle since, as a move', () => {
    const table = level({ score: 50 }).wait(10_000).play(hint(0, 1), pair(0, 1)).wait(5000);
    table.play(shuffleMove(table.state, seededRandom(1)), UNDO);
    expect(formatBoard(table.state.board)).toBe('AABBCC');
    expect(table.position.run.moves.at(-1)).toEqual({ at: 15_000, move: UNDO });
    // The shuffle and the hint stay paid for.
    expect([secondsLeft(table), table.state.score, table.state.coins]).toEqual([167, 42, 2]);
  });

  it('never loses the board', () => {
    const table = level().wait(179_000).play(pair(0, 1)).wait(2000).play(UNDO);
    expect([table.status, secondsLeft(table)]).toEqual(['playing', 1]);
  });

  it('earns no seconds twice', () => {
    const table = level().wait(50_000).play(pair(0, 1), UNDO, pair(2, 3), UNDO, pair(0, 1));
    expect(secondsLeft(table)).toBe(132);
    expect(secondsLeft(table.play(pair(2, 3)))).toBe(134);
  });

  it('does not refund a shuffle that took the score to 0', () => {
    const table = level().play(pair(0, 1), { type: 'shuffle', board: '..CCBB' }, UNDO);
    const scores = [pair(0, 1), UNDO, pair(0, 1), pair(2, 3)].map(
      (move) => table.play(move).state.score,
    );
    expect(scores).toEqual([0, 0, 0, 8]);
  });

  it('needs a pair to take back, and has no rewind beside it', () => {
    expect(level().play(SHUFFLE).allows(UNDO)).toBe(false);
    expect(level().play(pair(0, 1)).allows({ type: 'rewind', pairs: 1 })).toBe(false);
  });
});
