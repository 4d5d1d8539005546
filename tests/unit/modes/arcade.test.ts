import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { RULES } from '../../../src/games/link/board/movement';
import { shuffleMove } from '../../../src/games/link/play/game';
import { timeLeft } from '../../../src/games/link/play/state';
import { levelOf } from '../../../src/modes/arcade/rules/levels';
import { simulateRun } from '../../support/arcade-player';
import { oracleAccepts } from '../../support/oracle';
import { REDO, Table, UNDO, arcade, hint, pair, request } from '../../support/play';

const FIRST = await arcade.create(request());
const EMPTY = { hint: 0, shuffle: 0, 'extra-time': 0 };
const EXTRA_TIME = { type: 'extra-time' };
/** Taking the last column first leaves a dead end. */
const TRAP = 'ABA-BAA';

const playing = (changes) => new Table(arcade, { ...FIRST, ...changes });
const left = (table) => timeLeft(table.state, table.position.run.elapsed);
const shuffleOf = (table) => shuffleMove(table.state, seededRandom(1));
const playPairs = (table, from, to, gapMs = 100) =>
  FIRST.proof
    .slice(from, to)
    .reduce((each, places) => each.wait(gapMs).play(pair(...places)), table);

describe('the levels', () => {
  const levels = (isBig) => range(60).map((index) => levelOf(index + 1, isBig));
  const sizes = (isBig) => levels(isBig).map(({ size }) => size.width * size.height);

  it('grow from 6 × 8 to 8 × 14, or are all 9 × 16', () => {
    expect([sizes(false)[0], sizes(false).at(-1)]).toEqual([48, 112]);
    expect(sizes(false)).toEqual(sizes(false).sort((a, b) => a - b));
    expect(new Set(sizes(true))).toEqual(new Set([144]));
  });

  it('begin still, meet every rule with the corners last, and never repeat the last', () => {
    const rules = levels(false).map(({ rule }) => rule);
    expect(rules.lastIndexOf('still')).toBe(0);
    expect(new Set(rules.slice(0, 17))).toEqual(new Set(RULES));
    expect(rules.slice(13, 17).sort()).toEqual(['down-left', 'down-right', 'up-left', 'up-right']);
    expect(rules.filter((rule, index) => rule === rules[index - 1])).toEqual([]);
  });

  it.each([false, true])('can each be won (big: %s)', async (isBig) => {
    for (let level = 1; level < 17; level++) {
      const { position } = playing({ level, isBig });
      const { board, proof, rule } = await arcade.nextBoard.create(position, seededRandom(level));
      expect(oracleAccepts(board.split('-'), proof, rule), rule).toBe(true);
    }
  });
});

describe('the score', () => {
  it('is ten for each level, times a combo of any length', () => {
    expect(playPairs(playing(), 0, 20).state.score).toBe(10 * ((20 * 21) / 2));
    expect(playPairs(playing(), 0, 3, 3001).state.score).toBe(30);
    expect(playing({ level: 7, board: 'AABB' }).play(pair(0, 1)).state.score).toBe(70);
  });

  it('gains the seconds left, and goes on to the next level with the stock and the combo', async () => {
    const table = playPairs(playing({ stock: EMPTY }), 0, 24, 2000);
    const score = 3000 + 10 * Math.ceil(left(table) / 1000);
    expect(await arcade.nextBoard.create(table.position, seededRandom(1))).toMatchObject({
      level: 2,
      score,
      longestCombo: 24,
      earlierMs: 48_000,
      stock: { hint: 2, shuffle: 1, 'extra-time': 1 },
    });
  });
});

describe('the aids', () => {
  it('are earned once a level by combos of 5, 8 and 12, up to five', () => {
    const table = playing({ stock: { ...EMPTY, shuffle: 5 } });
    expect(playPairs(table, 0, 4).state.stock.hint).toBe(0);
    expect(playPairs(table, 4, 5).state.stock.hint).toBe(1);
    expect(playPairs(table.wait(4000), 5, 17).state.stock).toEqual({
      hint: 1,
      shuffle: 5,
      'extra-time': 1,
    });
  });

  it('are spent, and refused when there are none', () => {
    const table = playing({ stock: { hint: 1, shuffle: 1, 'extra-time': 1 } });
    const before = left(table);
    table.play(hint(...FIRST.proof[0]), EXTRA_TIME);
    table.play(shuffleOf(table));
    expect([table.state.stock, left(table) - before]).toEqual([EMPTY, 20_000]);
    const moves = [hint(...FIRST.proof[0]), EXTRA_TIME, shuffleOf(playing())];
    expect(moves.filter((move) => playing({ stock: EMPTY }).allows(move))).toEqual([]);
  });

  it('do not include a way back', () => {
    const table = playPairs(playing(), 0, 1);
    expect([UNDO, REDO, { type: 'rewind', pairs: 1 }].filter((move) => table.allows(move))).toEqual(
      [],
    );
  });
});

describe('a dead end', () => {
  it.each([
    [1, 60_000, 0],
    [0, 60_000, 10_000],
    [0, 8500, 3000],
    [0, 2000, 0],
  ])('with %d shuffles and %d ms left costs %d ms', (shuffle, leftMs, costMs) => {
    const table = playing({ board: TRAP, stock: { ...EMPTY, shuffle } }).play(pair(2, 5));
    table.wait(left(table) - leftMs).play(shuffleOf(table));
    expect([left(table), table.status]).toEqual([leftMs - costMs, 'playing']);
    expect(table.state).toMatchObject({ stock: EMPTY, isDeadEnd: false });
  });
});

describe('a run', () => {
  it('ends with the time, and is ranked once it has scored', () => {
    expect(playing().wait(200_000).outcome.ranked).toBeUndefined();
    const table = playPairs(
      playing({ level: 4, rule: 'still', isBig: true, longestCombo: 9 }),
      0,
      2,
    ).wait(400_000);
    expect([table.status, arcade.nextBoard.exists(table.position)]).toEqual(['lost', false]);
    expect(table.outcome).toMatchObject({
      category: 'arcade/big',
      score: 120,
      ranked: { level: 4, combo: 9 },
    });
  });

  it.each([
    [4000, 3, 5],
    [2500, 8, 10],
    [1500, 16, 18],
    [700, 25, 45],
  ])('at %d ms a pair ends between levels %d and %d', async (paceMs, low, high) => {
    const runs = await Promise.all(
      range(5).map((seed) => simulateRun({ paceMs, isBig: false, seed })),
    );
    const middle = runs.map(({ ranked }) => ranked.level).sort((a, b) => a - b)[2];
    expect(middle).toBeGreaterThanOrEqual(low);
    expect(middle).toBeLessThanOrEqual(high);
  });
});
