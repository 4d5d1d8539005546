import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { countTiles } from '../../../src/games/link/board/board';
import { CHAPTER_COUNT, LEVELS_PER_CHAPTER } from '../../../src/modes/journey/rules/chapters';
import { LEVEL_COUNT, chapterOf } from '../../../src/modes/journey/rules/chapters';
import { measureLevels } from '../../../src/build/levels/difficulty';
import { makeLevel } from '../../../src/build/levels/level-maker';
import { LEVELS } from '../../../src/modes/journey/rules/levels';
import { SHAPES } from '../../../src/games/link/deal/shape-drawings';
import { shapeLayout } from '../../../src/games/link/deal/shapes';
import { RULES, settled } from '../../../src/games/link/board/movement';
import { formatBoard, parseBoard, readBoard } from '../../../src/games/link/board/notation';
import { QUICK_EFFORT, solve } from '../../../src/games/link/solve/solver';
import { oracleAccepts } from '../../support/oracle';

const NEW_IDEAS = [
  ['still'],
  ['shape'],
  ['stones'],
  ['left', 'right'],
  ['ice'],
  ['split-x', 'split-y'],
  ['down', 'up'],
  ['close-x', 'close-y'],
  ['shear-x', 'shear-y'],
  ['down-left', 'down-right', 'up-left', 'up-right'],
  ['outward', 'inward'],
  [],
  ['faceDown'],
  ['locks'],
  ['fuses'],
  [],
];

const MARKS = { shape: /\./, stones: /\*/, ice: /[a-z]/, faceDown: /_/, locks: /=/, fuses: /\(/ };
const ideasOf = ({ rule, board }) => [
  rule,
  ...Object.keys(MARKS).filter((idea) => MARKS[idea].test(board)),
];
const outlineOf = (notation) => notation.replace(/[_=]|\(\d+\)/g, '').replace(/[a-z+]/gi, '#');

describe('the Journey', () => {
  it('has 16 chapters of 10 different levels', () => {
    expect([CHAPTER_COUNT, LEVELS_PER_CHAPTER, LEVEL_COUNT]).toEqual([16, 10, LEVELS.length]);
    expect(new Set(LEVELS.map(({ board }) => board)).size).toBe(160);
    expect([1, 10, 11, 120].map(chapterOf)).toEqual([0, 0, 1, 11]);
  });

  it('keeps its levels, because saved games and stars refer to them', () => {
    const digestOf = (levels) => createHash('sha256').update(JSON.stringify(levels)).digest('hex');
    expect(digestOf(LEVELS.slice(0, 120))).toBe(
      'fe9dae356caa27bd8a947a94c57977ec5c6267de6e58298648f1daaf53c36de5',
    );
    expect(digestOf(LEVELS.slice(120))).toBe(
      '7e199ecdd76850a82c64ca167d41cc569814d49e8f6597f0f177b80e8ec38bc5',
    );
  });

  it.each([1, 31, 62, 141])('makes level %i again from its recipe', (level) => {
    expect(makeLevel(level)).toEqual(LEVELS[level - 1]);
  });

  it('has a quickly found win on every level', () => {
    for (const { board, rule } of LEVELS) {
      const { line = [] } = solve(parseBoard(board), rule, QUICK_EFFORT);
      expect(oracleAccepts(board.split('-'), line, rule), board).toBe(true);
    }
  });

  it('deals valid, settled boards that grow from 4 × 6 to 7 × 12', () => {
    for (const { board, rule } of LEVELS) {
      expect(readBoard(board), board).not.toHaveProperty('fault');
      expect(formatBoard(settled(parseBoard(board), rule))).toBe(board);
      expect(parseBoard(board).width, board).toBeLessThanOrEqual(7);
      expect(parseBoard(board).height, board).toBeLessThanOrEqual(12);
      expect(new Set(board.toUpperCase().match(/[A-Z]/g)).size, board).toBeLessThanOrEqual(21);
    }
    expect(parseBoard(LEVELS[0].board)).toMatchObject({ width: 4, height: 6 });
    expect(parseBoard(LEVELS.at(-1).board)).toMatchObject({ width: 7, height: 12 });
  });

  it('allows about three seconds a pair, and more among marked tiles', () => {
    for (const { board, par } of LEVELS) {
      const secondsPerPair = par / (countTiles(parseBoard(board)) / 2);
      expect(par % 5, board).toBe(0);
      expect(secondsPerPair, board).toBeGreaterThanOrEqual(2.5);
      expect(secondsPerPair, board).toBeLessThanOrEqual(/[_=(]/.test(board) ? 5.5 : 3.5);
    }
  });

  it('uses every rule', () => {
    expect(new Set(LEVELS.map(({ rule }) => rule))).toEqual(new Set(RULES));
  });

  it('brings in each idea in its own chapter, starting with the first level', () => {
    NEW_IDEAS.forEach((ideas, chapter) => {
      const firstLevels = ideas.map(
        (idea) => LEVELS.findIndex((level) => ideasOf(level).includes(idea)) + 1,
      );
      expect(firstLevels.map(chapterOf), ideas.join()).toEqual(ideas.map(() => chapter));
      if (ideas.length > 0) expect(firstLevels).toContain(chapter * LEVELS_PER_CHAPTER + 1);
    });
  });

  it('shows every shape as it is drawn, and at least 24 that are not rectangles', () => {
    const drawn = Object.keys(SHAPES).map((shape) => outlineOf(formatBoard(shapeLayout(shape))));
    const dealt = LEVELS.map(({ board }) => outlineOf(board).replaceAll('*', '#'));
    expect(drawn.filter((outline) => !dealt.includes(outline.replaceAll('*', '#')))).toEqual([]);
    expect(new Set(drawn.filter((outline) => outline.includes('.'))).size).toBeGreaterThanOrEqual(
      24,
    );
  });

  it.each([13, 14, 15, 16])('gives chapter %i five shapes that no other has', (chapter) => {
    const shapesIn = (isWanted) =>
      new Set(
        LEVELS.filter((_, index) => isWanted(chapterOf(index + 1) + 1)).map(({ board }) =>
          outlineOf(board),
        ),
      );
    const others = shapesIn((each) => each !== chapter);
    const own = [...shapesIn((each) => each === chapter)].filter(
      (shape) => shape.includes('.') && !others.has(shape),
    );
    expect(own.length).toBeGreaterThanOrEqual(5);
  });

  it.each([121, 131, 141, 151])(
    'begins gently at level %i, and grows harder from there',
    (first) => {
      const rates = measureLevels(first, 10, 100).map(({ deadEndRate }) => deadEndRate);
      expect(rates[0]).toBeLessThan(0.07);
      expect(Math.min(...rates.slice(-3))).toBeGreaterThan(Math.max(...rates.slice(0, 3)));
      expect(Math.max(...rates)).toBeLessThanOrEqual(0.6);
    },
  );
});
