import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { seededRandom, shuffled } from '../../../../../src/core/random';
import { faceOf, idOf, makeTile } from '../../../../../src/games/link/board/board';
import { openPairs } from '../../../../../src/games/link/board/links';
import { deal, dealRectangle } from '../../../../../src/games/link/deal/dealer';
import { fullLayout } from '../../../../../src/games/link/deal/layout';
import { RULES, removePair } from '../../../../../src/games/link/board/movement';
import { tileOrder } from '../../../../../src/games/link/solve/proof';
import { QUICK_EFFORT, solve } from '../../../../../src/games/link/solve/solver';
import { boardOf, readCases, rowsOf, scatteredRows } from '../../../../support/boards';
import { oracleAccepts, oracleAfter, oracleCanWin } from '../../../../support/oracle';

function expectVerdict(rows, rule, winnable, guess) {
  const verdict = solve(boardOf(rows), rule, undefined, { guess });
  const name = `${rule} ${rows.join('-')}`;
  expect(verdict.answer, name).toBe(winnable ? 'winnable' : 'lost');
  if (winnable) expect(oracleAccepts(rows, verdict.line, rule), name).toBe(true);
}

const dealt = (size, rule, faces) =>
  deal({ layout: fullLayout(size), rule, faces, difficulty: 'normal' }, seededRandom(7)).board;

describe('solve', () => {
  it('agrees with the recorded verdicts, before and after each move', () => {
    for (const { rule, board, winnable, winning, losing } of readCases('verdicts')) {
      expectVerdict(board, rule, winnable);
      for (const pair of winning) expectVerdict(oracleAfter(board, pair, rule), rule, true);
      for (const pair of losing) expectVerdict(oracleAfter(board, pair, rule), rule, false);
    }
  });

  it.each(RULES)('agrees with exhaustive search under %s', (rule) => {
    const random = seededRandom(RULES.indexOf(rule));
    const answers = range(rule === 'still' ? 200 : 40).map(() => {
      const rows = scatteredRows(random);
      const winnable = oracleCanWin(rows, rule);
      expectVerdict(rows, rule, winnable);
      return winnable;
    });
    expect(new Set(answers)).toEqual(new Set([true, false]));
  });

  it.each(RULES)('gives the same answer under %s whatever the guess', (rule) => {
    const random = seededRandom(100 + RULES.indexOf(rule));
    for (let round = 0; round < 10; round++) {
      const rows = scatteredRows(random);
      const ids = shuffled(range(24), random);
      const guesses = [
        range(12).map((turn) => [ids[2 * turn], ids[2 * turn + 1]]),
        ids.map((id) => [id, id]),
        ids.map((id) => [0, id]),
        [[NaN, 1], [-1, 2 ** 17], [0.5, Infinity], [], [3], [4, 5, 6], ['7', null]],
      ];
      const winnable = oracleCanWin(rows, rule);
      for (const guess of guesses) expectVerdict(rows, rule, winnable, guess);
    }
  });

  it('wins more often with an outdated proof as its guess, which it reads by id', () => {
    const rule = 'down-left';
    const random = seededRandom(3);
    const order = { rule, faces: 28, difficulty: 'hard' };
    const games = range(20).map(() => {
      const { board, proof } = dealRectangle({ width: 8, height: 14 }, order, random);
      const cells = board.cells.map((cell) => makeTile(faceOf(cell), 2 ** 15 - idOf(cell)));
      const start = { ...board, cells };
      return {
        board: removePair(start, openPairs(start)[0], rule),
        guess: tileOrder({ board: start, proof }, rule),
      };
    });
    const wins = (isGuided) =>
      games.filter(
        ({ board, guess }) =>
          solve(board, rule, QUICK_EFFORT / 10, { guess: isGuided ? guess : [] }).line,
      ).length;
    expect(wins(true)).toBeGreaterThan(wins(false));
  });

  it('wins the largest board when it has more moves than are listed', () => {
    const rows = range(24).map((y) => (y % 2 ? 'AB' : 'BA').repeat(12));
    expect(solve(boardOf(rows), 'down').line).toHaveLength(288);
  });

  it('wins an empty board with no moves, even with no effort', () => {
    expect(solve(boardOf(['.*']), 'down', 0)).toEqual({ answer: 'winnable', line: [] });
  });

  it('answers unknown, never lost, when its effort runs out', () => {
    const board = dealt({ width: 6, height: 10 }, 'down', 15);
    for (const effort of [0, 1, 1000]) {
      expect(solve(board, 'down', effort)).toEqual({ answer: 'unknown' });
    }
  });

  it('gives the same line every time', () => {
    const board = dealt({ width: 6, height: 10 }, 'down', 15);
    expect(solve(board, 'down').answer).toBe('winnable');
    expect(solve(board, 'down')).toEqual(solve(board, 'down'));
  });

  it.each(RULES)('wins 12 × 24 under %s', (rule) => {
    const board = dealt({ width: 12, height: 24 }, rule, 26);
    const { line = [] } = solve(board, rule);
    expect(oracleAccepts(rowsOf(board), line, rule)).toBe(true);
  });
});
