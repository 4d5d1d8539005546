import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/core/lists';
import { seededRandom } from '../../../../../src/core/random';
import { canLink, openPairs } from '../../../../../src/games/link/board/links';
import { RULES, removePair } from '../../../../../src/games/link/board/movement';
import { solve } from '../../../../../src/games/link/solve/solver';
import {
  anyRows,
  boardOf,
  markedRows,
  placesOf,
  readCases,
  rowsOf,
} from '../../../../support/boards';
import {
  oracleAccepts,
  oracleAfter,
  oracleCanWin,
  oracleMoves,
  oracleRoute,
} from '../../../../support/oracle';

const CELLS = [...'AAABB+++...*a', '_A', '_B', '=A', '=B', '(1)A', '(9)B', '~0', '_0'];

function engineAfter(rows, pair, rule) {
  const [board, places] = [boardOf(rows), placesOf(rows, pair)];
  return canLink(board, places) ? rowsOf(removePair(board, places, rule)).join('-') : null;
}

describe('the recorded cases of marks', () => {
  const cases = readCases('marks').map((each) => ({ ...each, rows: each.board.split('-') }));

  it('are played alike by the engine and by the oracle', () => {
    expect(cases).toHaveLength(88);
    for (const { rows, pair, rule, after } of cases) {
      expect(engineAfter(rows, pair, rule), rows.join('-')).toBe(after);
      expect(oracleRoute(rows, pair) && oracleAfter(rows, pair, rule).join('-')).toBe(after);
    }
  });

  it('get their verdicts from the solver and from the oracle', () => {
    for (const { rows, rule, winnable } of cases) {
      expect(solve(boardOf(rows), rule).answer, rows.join('-')).toBe(
        winnable ? 'winnable' : 'lost',
      );
      expect(oracleCanWin(rows, rule)).toBe(winnable);
    }
  });
});

describe.each(RULES)('marked tiles under %s', (rule) => {
  it('link, change and slide as the oracle says, for two moves running', () => {
    const property = fc.property(anyRows(CELLS, 6), fc.nat(), (start, choice) => {
      let rows = start;
      for (let move = 0; move < 2; move++) {
        const moves = oracleMoves(rows);
        const places = moves.map((pair) => placesOf(rows, pair));
        expect(openPairs(boardOf(rows)).sort()).toEqual(places.sort());
        if (moves.length === 0) return;
        const pair = moves[choice % moves.length];
        const after = oracleAfter(rows, pair, rule);
        expect(engineAfter(rows, pair, rule)).toBe(after.join('-'));
        rows = after;
      }
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('are judged by the solver as by exhaustive search', () => {
    const random = seededRandom(RULES.indexOf(rule));
    const answers = range(60).map(() => {
      const rows = markedRows(random);
      const { answer, line } = solve(boardOf(rows), rule);
      expect(answer, rows.join('-')).toBe(oracleCanWin(rows, rule) ? 'winnable' : 'lost');
      if (line) expect(oracleAccepts(rows, line, rule)).toBe(true);
      return answer;
    });
    expect(new Set(answers)).toEqual(new Set(['winnable', 'lost']));
  });
});
