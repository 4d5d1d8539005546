import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { seededRandom } from '../../../../../src/core/random';
import { GRADES } from '../../../../../src/games/link/deal/difficulties';
import { formatBoard, parseBoard, readBoard } from '../../../../../src/games/link/board/notation';
import { randomPlayOdds } from '../../../../../src/games/link/solve/odds';
import { makePuzzle } from '../../../../../src/games/link/deal/puzzle-maker';
import { SPARE_PUZZLES } from '../../../../../src/games/link/deal/spare-puzzles';
import { boardOf, rowsOf } from '../../../../support/boards';
import { isCleared, oracleAfter, oracleMoves } from '../../../../support/oracle';

const PROMISES = {
  easy: { width: 4, above: 0.012, below: 0.03 },
  medium: { width: 5, above: 0.004, below: 0.012 },
  hard: { width: 6, above: 0, below: 0.004 },
};

function oracleWinChance(rows, rule, known = new Map()) {
  if (isCleared(rows)) return 1;
  if (!known.has(rows.join())) {
    const chances = oracleMoves(rows).map((pair) =>
      oracleWinChance(oracleAfter(rows, pair, rule), rule, known),
    );
    known.set(
      rows.join(),
      chances.reduce((sum, chance) => sum + chance / chances.length, 0),
    );
  }
  return known.get(rows.join());
}

function expectOfGrade({ board, rule }, grade) {
  const { width, above, below } = PROMISES[grade];
  const notation = formatBoard(board);
  expect(readBoard(notation), notation).toMatchObject({ width, height: 6 });
  // A full board is settled under every rule.
  expect(notation).not.toContain('.');
  const chance = oracleWinChance(rowsOf(board), rule);
  expect(chance, notation).toBeGreaterThan(above);
  expect(chance, notation).toBeLessThan(below);
}

describe.each(GRADES)('%s puzzles', (grade) => {
  it('vary, and can be won but seldom by luck', () => {
    const puzzles = range(10).map((seed) => makePuzzle(grade, seededRandom(seed)));
    for (const puzzle of puzzles) expectOfGrade(puzzle, grade);
    expect(new Set(puzzles.map(({ board }) => formatBoard(board))).size).toBe(10);
    expect(new Set(puzzles.map(({ rule }) => rule)).size).toBeGreaterThan(3);
  });

  it('depend on the seed alone', () => {
    expect(makePuzzle(grade, seededRandom(1))).toEqual(makePuzzle(grade, seededRandom(1)));
  });

  it('have spares of the same grade', () => {
    for (const { board, rule } of SPARE_PUZZLES[grade]) {
      expectOfGrade({ board: parseBoard(board), rule }, grade);
    }
  });
});

it('hands out a spare puzzle when luck never brings a new one', () => {
  expectOfGrade(
    makePuzzle('easy', () => 0),
    'easy',
  );
});

describe('randomPlayOdds', () => {
  const board = boardOf(['AC', 'DC', 'DB', 'BA']);

  it('is exact', () => {
    // The first move and a later one are each a toss-up.
    expect(randomPlayOdds(board, 'down', 100).winChance).toBe(0.25);
    expect(randomPlayOdds(boardOf(['AB', 'BA']), 'down', 100).winChance).toBe(0);
  });

  it('gives no figure rather than a partial one', () => {
    expect(randomPlayOdds(board, 'down', 2)).toEqual({ winChance: undefined, positions: 2 });
  });
});
