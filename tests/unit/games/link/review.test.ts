import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/core/lists';
import { seededRandom } from '../../../../src/core/random';
import { openPairs } from '../../../../src/games/link/board/links';
import { removePair } from '../../../../src/games/link/board/movement';
import { formatBoard, parseBoard } from '../../../../src/games/link/board/notation';
import { ownRun } from '../../../../src/games/link/race/game';
import { boardWithOnly, disguised } from '../../../../src/games/link/review/drill-boards';
import { figureFor, lookIn, weaknessIn } from '../../../../src/games/link/review/eye';
import { leadChanges, pairsAt } from '../../../../src/games/link/review/lead';
import { findingsIn } from '../../../../src/games/link/review/losses';
import { stallsIn } from '../../../../src/games/link/review/moments';
import { playedBack, recordingOf } from '../../../../src/games/link/review/recording';
import { SIGHTS, onlySightOn } from '../../../../src/games/link/review/sights';
import { withCarriedClock } from '../../../../src/store/carried-clocks';
import { rowsOf, scatteredRows } from '../../../support/boards';
import { spliced, splices } from '../../../support/mutations';
import { oracleCanWin, oracleMoves } from '../../../support/oracle';
import {
  LINK_MODES,
  REDO,
  Table,
  UNDO,
  hint,
  literalBoard,
  localThinker,
  mahjong,
  pair,
  playAtRandom,
  race,
  sampleSetup,
} from '../../../support/play';
import {
  evenEye,
  momentsIn,
  needsTheOutside,
  scanningEye,
  searchedGame,
  slowOutside,
} from '../../../support/searcher';

const ROW = 'AABBCCDDEEFFGGHH';

/** A row of neighbours, cleared from the left in these times. */
function timed(...times) {
  const table = literalBoard(ROW);
  times.forEach((ms, at) => table.wait(ms).play(pair(2 * at, 2 * at + 1)));
  return table;
}

describe('a recording', () => {
  const lastBoardOf = (run) => formatBoard(playedBack(recordingOf(run)).at(-1).state.board);

  test.for(LINK_MODES.map((mode) => [mode.id, mode]))(
    'of %s plays back to the same board',
    async ([, mode]) => {
      for (const seed of range(5)) {
        const { run, state } = playAtRandom(mode, await sampleSetup(mode, seed), seed).at(-1);
        expect(lastBoardOf(run)).toBe(formatBoard(state.board));
      }
    },
  );

  test('of a racer who was attacked plays back to the same board', async () => {
    const setup = { ...(await sampleSetup(race)), hasProps: true };
    for (const seed of range(12)) {
      const { run, state } = ownRun(playAtRandom(race, setup, seed).at(-1), 0);
      expect(lastBoardOf(run)).toBe(formatBoard(state.board));
    }
  });

  test('that is damaged is refused or legal, and never throws', () => {
    const recording = recordingOf(searchedGame(seededRandom(1), evenEye).run);
    const damaged = fc.tuple(
      fc.constantFrom('moves', 'board', 'proof'),
      splices(fc.constantFrom(...'09./-phsuwA')),
    );
    fc.assert(
      fc.property(damaged, ([key, changes]) => {
        const text = spliced(recording[key], changes).join('');
        const positions = playedBack({ ...recording, [key]: text }) ?? [];
        expect(positions.every(({ state }) => state.tilesLeft % 2 === 0)).toBe(true);
      }),
    );
    expect(playedBack({ ...recording, moves: 'p5.0.0' })).toBeUndefined();
  });
});

describe('the moments of a game', () => {
  test('show each pair’s time, its help and whether it stood', () => {
    const table = literalBoard(ROW).wait(700).play(pair(0, 1));
    table.wait(300).play(hint(2, 3)).wait(400).play(pair(2, 3));
    table.wait(100).play(UNDO).wait(800).play(pair(4, 5), UNDO, REDO);
    const moments = momentsIn(table.position);
    expect(moments.map(({ ms, aids, wasTakenBack }) => [ms, aids, wasTakenBack])).toEqual([
      [700, [], false],
      [700, ['hint'], true],
      [900, ['undo'], true],
      [0, ['undo'], false],
    ]);
    expect(formatBoard(moments[2].board)).toBe('..BBCCDDEEFFGGHH');
  });

  test.for([
    ['two planted stalls', [900, 800, 6000, 1000, 900, 7000, 1100, 1000], [3, 6], 11_000],
    ['an even game', [900, 1800, 600, 1000, 2200, 700, 1100, 1000], [], 0],
    ['a slow and even game', [6000, 7000, 9000, 5000, 8000, 6000, 7000, 7000], [], 0],
    ['a first look at the board', [6000, 900, 900, 900, 900, 900, 900, 900], [], 0],
  ])('have the right stalls in %s', ([, times, numbers, costMs]) => {
    const stalls = stallsIn(momentsIn(timed(...times).position));
    expect(stalls.moments.map(({ number }) => number)).toEqual(numbers);
    expect(stalls.costMs).toBe(costMs);
  });

  test('count the search that the end cut short', () => {
    const stalls = stallsIn(momentsIn(timed(...Array(6).fill(2000)).position), 90_000);
    expect(stalls).toMatchObject({ moments: [], hasLast: true, costMs: 88_000 });
  });

  test('take no usual time from Redo', () => {
    const table = timed(...Array(7).fill(4000));
    for (const move of [UNDO, REDO, UNDO, REDO]) table.play(...Array(5).fill(move));
    expect(stallsIn(momentsIn(table.position))).toMatchObject({ moments: [], usualMs: 4000 });
  });

  test('begin where a carried clock stood', async () => {
    const table = new Table(mahjong, await sampleSetup(mahjong));
    table.position = withCarriedClock(mahjong, table.position, table.wait(120_000).position);
    const [first] = momentsIn(
      table.wait(2000).play(pair(...openPairs(table.state.board)[0])).position,
    );
    expect([first.at, first.ms]).toEqual([122_000, 2000]);
  });

  test('say nothing of stalls after four pairs', () => {
    expect(stallsIn(momentsIn(timed(500, 500, 9000, 500).position))).toBeUndefined();
  });
});

describe('the pair that lost a board', () => {
  const findings = async ({ run }, thinker = localThinker()) => {
    const all = [];
    for await (const each of findingsIn(playedBack(recordingOf(run)), thinker)) all.push(each);
    return all;
  };

  test('is the one that the oracle names, and the better one keeps the board', async () => {
    const random = seededRandom(3);
    let losses = 0;
    while (losses < 25) {
      const rows = scatteredRows(random, 0);
      if (!oracleCanWin(rows, 'down')) continue;
      const table = literalBoard(rows.join('-'), 'down');
      while (openPairs(table.state.board)[0]) table.play(pair(...openPairs(table.state.board)[0]));
      const [finding] = await findings(table.position);
      expect(finding === undefined).toBe(table.status === 'won');
      if (!finding) continue;
      losses++;
      const { before, move } = finding.step;
      const canWinAfter = (pair) => oracleCanWin(rowsOf(removePair(before, pair, 'down')), 'down');
      expect([canWinAfter(move.pair), canWinAfter(finding.better)]).toEqual([false, true]);
    }
  });

  test('is not named on a board that can be won, or where the solver gives up', async () => {
    const { position } = timed(500, 500);
    expect(await findings(position)).toEqual(['winnable']);
    expect(await findings(position, { ask: async () => ({ answer: 'unknown' }) })).toEqual([
      'unknown',
    ]);
  });
});

describe('the eye', () => {
  const looksOf = (msFor, seed, games) => {
    const random = seededRandom(seed);
    return range(games).map(() => lookIn(momentsIn(searchedGame(random, msFor))));
  };

  test.for(range(4))('of a player who is slow only round the outside is told so: %i', (seed) => {
    const looks = looksOf(slowOutside, seed, 20);
    expect(weaknessIn(looks).sight).toBe('outside');
    expect(figureFor(looks, 'outside').ms).toBeGreaterThan(3000);
  });

  test.for([evenEye, scanningEye])('of an even player is told nothing, ever: %#', (msFor) => {
    for (const seed of range(8)) {
      const looks = looksOf(msFor, seed, 30);
      expect(range(30).flatMap((last) => weaknessIn(looks.slice(0, last + 1)) ?? [])).toEqual([]);
    }
  });

  test('is not judged by two games', () => {
    expect(weaknessIn(looksOf(slowOutside, 1, 2))).toBeUndefined();
  });

  test('leaves out the first pair, helped pairs, time away and the last few tiles', () => {
    const table = literalBoard(`${ROW}IIJJKK`);
    [100, 200, 300, 400, 60_000, 600, 700, 800, 900, 1000, 1100].forEach((ms, at) => {
      if (ms === 300) table.play(hint(4, 5));
      table.wait(ms).play(pair(2 * at, 2 * at + 1));
    });
    const look = lookIn(momentsIn(table.position));
    expect(figureFor([look], 'straight')).toEqual({ pairs: 6, ms: 650 });
  });

  test('leaves out every pair after the solver has been watched', () => {
    const table = literalBoard(`${ROW}IIJJKK`).play({ type: 'help' }).clear(500);
    expect(lookIn(momentsIn(table.position))).toBeUndefined();
    expect(playedBack(recordingOf(table.position.run)).at(-1).state.helped).toBe(true);
  });

  test.for([
    ['AA', 'straight'],
    ['A.-*A', 'one-turn'],
    ['A.*-*.*-*.A', 'two-turns'],
    ['A*A', 'outside'],
    ['A......A', 'far'],
    ['A*ABB', undefined],
  ])('takes %s for %s', ([board, sight]) => {
    expect(onlySightOn(parseBoard(board))).toBe(sight);
  });
});

describe('a position for a drill', () => {
  test.for(SIGHTS)('has one open pair, of the kind %s', (sight) => {
    const random = seededRandom(1);
    for (const board of range(60).map(() => boardWithOnly(sight, random))) {
      expect(oracleMoves(rowsOf(board))).toHaveLength(1);
      expect(onlySightOn(board)).toBe(sight);
      expect(needsTheOutside(board)).toBe(sight === 'outside');
    }
  });

  test('is the stall’s search in another shape', () => {
    const random = seededRandom(2);
    for (const size of [6, 10].map((height) => ({ width: 6, height }))) {
      const moments = momentsIn(searchedGame(random, evenEye, { size, faces: 12 }));
      for (const { board } of moments.slice(3, 12)) {
        const other = disguised(board, random);
        expect(rowsOf(other)).not.toEqual(rowsOf(board));
        expect(oracleMoves(rowsOf(other))).toHaveLength(oracleMoves(rowsOf(board)).length);
      }
    }
  });
});

test('the lead changes when somebody passes, and not when they draw level', () => {
  const runners = [
    { name: '', headStart: 0, times: '10.20.30.70' },
    { name: 'Mei', headStart: 1, times: '40.50.60' },
  ];
  expect(leadChanges(runners, 70)).toEqual([
    { at: 20, leader: 0 },
    { at: 60, leader: 1 },
  ]);
  expect(leadChanges(runners, 59)).toHaveLength(1);
  expect(runners.map((runner) => pairsAt(runner, 45))).toEqual([3, 2]);
});
