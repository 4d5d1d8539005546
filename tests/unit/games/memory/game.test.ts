import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/core/lists';
import { seededRandom } from '../../../../src/core/random';
import { MEMORY_SIZES, memory } from '../../../../src/modes/memory/rules';
import { Table, request } from '../../../support/play';

const USUAL = { size: '3x4', seconds: 'auto', mistakes: 'auto', strict: false, pictures: 'play' };
const deal = (options = {}, seed = 1) =>
  memory.create(request({ options: { ...USUAL, ...options } }, seed));

/** The twin of card `n` is card `n + 6`. */
const laidOut = (options = {}) =>
  new Table(memory, { ...deal(options), cards: [...range(6), ...range(6)] });

describe('dealing Memory', () => {
  it('gives 12 cards, 60 s and five lenient mistakes by default', () => {
    const setup = memory.create(request());
    expect(setup).toMatchObject({ width: 3, height: 4, limitMs: 60_000, mistakeLimit: 5 });
    expect(setup.strict).toBe(false);
    expect(setup.cards).toHaveLength(12);
  });

  it.each([
    ['3x4', 6, 60, 5],
    ['4x4', 8, 80, 7],
    ['4x5', 10, 100, 9],
    ['4x6', 12, 120, 11],
    ['5x6', 15, 150, 14],
  ])('gives %s %d different pairs, %d s and %d mistakes', (size, pairs, seconds, mistakeLimit) => {
    for (const seed of range(20)) {
      const setup = deal({ size }, seed);
      const faces = [...new Set(setup.cards)];
      expect(faces).toHaveLength(pairs);
      expect(setup.cards.toSorted()).toEqual([...faces, ...faces].sort());
      expect(setup).toMatchObject({ limitMs: seconds * 1000, mistakeLimit });
    }
  });

  it('draws every face, and places every twin, about equally often', () => {
    const faces = Array(36).fill(0);
    const twins = Array(12).fill(0);
    for (const seed of range(7920)) {
      const { cards } = deal({}, seed);
      faces[cards[0]]++;
      twins[cards.lastIndexOf(cards[0])]++;
    }
    // Four standard deviations around 220 and 720.
    for (const count of faces) expect(Math.abs(count - 220)).toBeLessThan(58);
    for (const count of twins.slice(1)) expect(Math.abs(count - 720)).toBeLessThan(102);
  });

  it('deals other cards on a restart, which is thus no free look', () => {
    const { position } = new Table(memory, deal({ size: '4x4', mistakes: 3 })).play(0, 1);
    const again = memory.restart(position, seededRandom(2));
    expect(again.cards).not.toEqual(position.run.setup.cards);
    expect(again).toMatchObject({ width: 4, height: 4, mistakeLimit: 3 });
  });

  it('falls back for a remembered option that it does not know, and keeps the others', () => {
    expect(deal({ size: '9x9' })).toEqual(deal({ size: '3x4' }));
  });
});

describe('turning cards', () => {
  it('leaves a match face up for good', () => {
    const table = laidOut().play(0, 6).wait(5000);
    expect([...table.state.matched]).toEqual([0, 6]);
    expect(table.allows(0)).toBe(false);
  });

  it('shows a miss for a second and turns it back', () => {
    const table = laidOut().wait(300).play(0, 1);
    expect(table.wait(999).state.turned).toEqual([0, 1]);
    expect(table.wait(1).state.turned).toEqual([]);
    expect(table.state.matched.size).toBe(0);
  });

  it.each([2, 0, 1])('takes a third tap, on card %d, as the next first card', (third) => {
    const table = laidOut().play(0, 1, third);
    expect(table.state.turned).toEqual([third]);
    expect(table.wait(2000).state.turned).toEqual([third]);
    expect([...table.play(third + 6).state.matched]).toEqual([third, third + 6]);
  });

  it.each([0, 12, -1, 0.5])('ignores a tap on %d while card 0 lies open alone', (place) => {
    expect(laidOut().play(0).allows(place)).toBe(false);
  });
});

describe('ending Memory', () => {
  it('is won with the last pair, and time cannot take that back', () => {
    const table = laidOut().play(0, 6, 1, 7, 2, 8, 3, 9, 4, 10, 5).wait(59_999);
    expect(table.status).toBe('playing');
    expect(table.play(11).outcome).toEqual({ category: 'memory/3x4', won: true, timeMs: 59_999 });
    expect(table.wait(5000).status).toBe('won');
  });

  it.each([
    ['auto', 60_000],
    [30, 30_000],
  ])('is lost when a time limit of %s runs out', (seconds, limitMs) => {
    const table = laidOut({ seconds }).wait(limitMs - 1);
    expect(table.status).toBe('playing');
    expect(table.wait(1).state.loss).toBe('time');
    expect(table.outcome.won).toBe(false);
    expect(table.allows(0)).toBe(false);
  });

  it.each([
    ['auto', 5],
    [1, 1],
  ])('is lost on reaching a mistake limit of %s', (mistakes, limit) => {
    const table = laidOut({ mistakes, strict: true });
    for (let miss = 1; miss < limit; miss++) table.play(0, 1);
    expect(table.status).toBe('playing');
    expect(table.play(0, 1).status).toBe('lost');
    expect(table.wait(99_000).state.loss).toBe('mistakes');
  });

  it('goes on with both limits off', () => {
    const table = laidOut({ seconds: 'off', mistakes: 'off', strict: true });
    for (let miss = 0; miss < 50; miss++) table.play(0, 1).wait(60_000);
    expect(table.state.mistakes).toBe(50);
    expect(table.status).toBe('playing');
  });
});

describe('mistakes', () => {
  it.each([
    ['two new cards', [2, 3], 0],
    ['a new card whose twin turns out to be known', [2, 6], 0],
    ['a known card, then a guess at its unseen twin', [0, 2], 0],
    ['a card whose twin was seen, then another', [6, 2], 1],
    ['a new card, then one known to differ', [2, 1], 1],
    ['the same miss again', [0, 1], 1],
  ])('after a first miss, %s', (_, taps, mistakes) => {
    expect(laidOut().play(0, 1, ...taps).state.mistakes).toBe(mistakes);
    expect(laidOut({ strict: true }).play(0, 1, ...taps).state.mistakes).toBe(2);
  });

  it('never cost a player with perfect memory the game', () => {
    const property = (size, seed) => {
      const table = new Table(memory, deal({ size, mistakes: 1 }, seed));
      const { cards } = table.state.setup;
      const unseen = range(cards.length);
      const known = new Map();
      while (table.status === 'playing') {
        const first = unseen.shift();
        const second = known.get(cards[first]) ?? unseen.shift();
        table.play(first, second);
        if (cards[first] === cards[second]) continue;
        known.set(cards[first], first);
        if (known.has(cards[second])) table.play(second, known.get(cards[second]));
        else known.set(cards[second], second);
      }
      expect(table.status).toBe('won');
    };
    fc.assert(fc.property(fc.constantFrom(...MEMORY_SIZES), fc.nat(), property));
  });
});
