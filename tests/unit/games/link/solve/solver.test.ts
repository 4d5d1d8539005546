import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { randomBelow, seededRandom, shuffled } from '../../../../../src/core/random';
import { deal } from '../../../../../src/games/link/deal/dealer';
import { fullLayout } from '../../../../../src/games/link/deal/layout';
import { RULES } from '../../../../../src/games/link/board/movement';
import { solve } from '../../../../../src/games/link/solve/solver';
import { boardOf, readCases, rowsOf } from '../../../../support/boards';
import { isCleared, oracleAccepts, oracleAfter, oracleMoves } from '../../../../support/oracle';

function oracleCanWin(rows, rule, lost = new Set()) {
  if (isCleared(rows)) return true;
  if (lost.has(rows.join())) return false;
  lost.add(rows.join());
  return oracleMoves(rows).some((pair) => oracleCanWin(oracleAfter(rows, pair, rule), rule, lost));
}

function expectVerdict(rows, rule, winnable) {
  const verdict = solve(boardOf(rows), rule);
  const name = `${rule} ${rows.join('-')}`;
  expect(verdict.answer, name).toBe(winnable ? 'winnable' : 'lost');
  if (winnable) expect(oracleAccepts(rows, verdict.line, rule), name).toBe(true);
}

/** A plain shuffle with stones, ice and gaps: unsettled, and often lost. */
function scatteredRows(random) {
  const [width, height] = [3 + randomBelow(2, random), 4 + randomBelow(2, random)];
  const pairs = Math.floor((width * height) / 2) - randomBelow(3, random);
  const faces = 3 + randomBelow(4, random);
  const cells = range(width * height).map((index) => {
    if (index >= 2 * pairs) return random() < 0.6 ? '*' : '.';
    return (random() < 0.15 ? 'abcdef' : 'ABCDEF')[(index >> 1) % faces];
  });
  return shuffled(cells, random)
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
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
    // Only `still` prunes moves, so it gets the closest look.
    const answers = range(rule === 'still' ? 400 : 40).map(() => {
      const rows = scatteredRows(random);
      const winnable = oracleCanWin(rows, rule);
      expectVerdict(rows, rule, winnable);
      return winnable;
    });
    expect(new Set(answers)).toEqual(new Set([true, false]));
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
