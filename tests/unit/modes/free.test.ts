import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/core/random';
import { STONE, isFrozen } from '../../../src/games/link/board/board';
import { FREE_SIZES, dealFreeBoard } from '../../../src/games/link/deal/free-board';
import { SHAPES } from '../../../src/games/link/deal/shape-drawings';
import { SHAPE_IDS } from '../../../src/games/link/deal/shapes';
import { RULES } from '../../../src/games/link/board/movement';
import { formatBoard } from '../../../src/games/link/board/notation';
import { Table, freePlay, pair, request } from '../../support/play';

const OPTIONS = {
  size: '4x6',
  shape: 'rectangle',
  rule: 'still',
  stones: 'none',
  ice: 'none',
  faceDown: 'none',
  locks: 'none',
  fuses: 'none',
  difficulty: 'normal',
  pictures: 'home',
  timer: 'off',
};
const setupFor = (changes) => freePlay.create(request({ options: { ...OPTIONS, ...changes } }));

describe('Free play', () => {
  it.each(FREE_SIZES)('deals %s with many stones and much ice', async (size) => {
    const setup = await setupFor({ size, rule: 'down', stones: 'many', ice: 'many' });
    expect(setup).toMatchObject({ rule: 'down', pictures: 'home' });
    expect(setup.board).toMatch(/\*/);
    expect(setup.board).toMatch(/[a-z]/);
    expect(new Table(freePlay, setup).outcome.category).toBe(`free/${size}`);
  });

  it('keeps its stones and thins its ice where a large layout cannot be cleared', () => {
    const options = { ...OPTIONS, size: '12x24', rule: 'up-left', stones: 'many', ice: 'many' };
    const { cells } = dealFreeBoard(options, 26, seededRandom(1)).board;
    expect(cells.filter((cell) => cell === STONE)).toHaveLength(32);
    expect(cells.filter(isFrozen).length).toBeGreaterThan(0);
    expect(cells.filter(isFrozen).length).toBeLessThan(32);
  });

  it.each(RULES)('can be won under %s', async (rule) => {
    const setup = await setupFor({ rule, stones: 'many', ice: 'many', difficulty: 'hard' });
    expect(new Table(freePlay, setup).clear().status).toBe('won');
  });

  it.each(RULES)('deals every kind of tile together under %s, with a proof', async (rule) => {
    const all = { stones: 'few', ice: 'few', faceDown: 'many', locks: 'many', fuses: 'many' };
    const setup = await setupFor({ ...all, rule, size: '7x12' });
    for (const sign of '*_=+(') expect(setup.board).toContain(sign);
    expect(
      new Table(freePlay, setup).play(...setup.proof.map((each) => pair(...each))).status,
    ).toBe('won');
  });

  it.each(SHAPE_IDS)('deals the shape %s as it is drawn, and with any obstacles', async (shape) => {
    const { board, ...setup } = await setupFor({ shape });
    const drawn = SHAPES[shape].trim().replace(/\s+/g, '-').replaceAll('*', '.');
    expect(board.replace(/[A-Z\d]/g, '#')).toBe(drawn.replaceAll('o', '#'));
    expect(new Table(freePlay, { ...setup, board }).outcome.category).toBe('free/shapes');
    for (const rule of ['still', 'down', 'inward', 'up-left']) {
      const dealt = await setupFor({ shape, rule, stones: 'many', ice: 'many' });
      const table = new Table(freePlay, dealt).play(...dealt.proof.map((each) => pair(...each)));
      expect(table.status).toBe('won');
    }
  });

  it('has its fuse and its locks even on the smallest board', () => {
    const options = { ...OPTIONS, locks: 'few', fuses: 'few', difficulty: 'easy' };
    for (let seed = 0; seed < 60; seed++) {
      expect(formatBoard(dealFreeBoard(options, 36, seededRandom(seed)).board)).toMatch(
        /(?=.*=)(?=.*\()/,
      );
    }
  });

  it('deals 9 × 16 with all 36 faces', async () => {
    const { board } = await setupFor({ size: '9x16', difficulty: 'hard' });
    expect(new Set(board.replaceAll('-', '')).size).toBe(36);
  });

  it('uses more faces the harder it is', async () => {
    const faces = async (difficulty) =>
      new Set((await setupFor({ difficulty })).board.match(/[A-Z]/g)).size;
    expect(await Promise.all(['easy', 'normal', 'hard'].map(faces))).toEqual([3, 4, 6]);
  });

  it.each([
    ['normal', 60_000],
    ['doubled', 120_000],
    ['off', undefined],
  ])('counts down from its own timer choice: %s', async (timer, timeLeftMs) => {
    const table = new Table(freePlay, await setupFor({ timer }));
    expect(freePlay.progress(table.position)).toEqual({ pairsLeft: 12, timeLeftMs });
    expect(table.wait(120_000).status).toBe(timeLeftMs ? 'lost' : 'playing');
  });

  it('falls back for a remembered choice that it does not know, and keeps the others', async () => {
    expect(await setupFor({ size: '99x99' })).toEqual(await setupFor({ size: '6x10' }));
  });
});
