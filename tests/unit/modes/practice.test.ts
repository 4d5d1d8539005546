import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { openPairs } from '../../../src/games/link/board/links';
import { parseBoard } from '../../../src/games/link/board/notation';
import { stallsIn } from '../../../src/games/link/review/moments';
import { needsIn } from '../../../src/modes/practice/needs';
import { practiceMode, thenAndNow } from '../../../src/modes/practice/rules';
import { Table, practice, request } from '../../support/play';
import {
  keptOf,
  momentsIn,
  needsTheOutside,
  searchedGame,
  slowOutside,
} from '../../support/searcher';

test('a drill begins with the chosen game’s stalls, between fresh positions of the slowest kind', async () => {
  const random = seededRandom(1);
  const games = range(20).map(() => searchedGame(random, slowOutside));
  const stallsOf = (game) => stallsIn(momentsIn(game)).moments;
  const chosen = games.findLastIndex((game) => stallsOf(game).length > 0);
  const mode = practiceMode(async (id) => needsIn(keptOf(games), id));
  const { tasks } = await mode.create(request({ variant: `g${chosen}` }));
  expect(tasks[0].thenMs).toBe(stallsOf(games[chosen])[0].ms);
  const fresh = tasks.filter((_, at) => at % 2 === 1);
  expect(fresh.every(({ board }) => needsTheOutside(parseBoard(board)))).toBe(true);
});

test('it lasts a minute, and skipping makes nobody quicker', () => {
  const tasks = [9000, 7000, 8000, undefined, 5000].map((thenMs) => ({ board: 'AA-BC', thenMs }));
  const table = new Table(practice, { tasks, pictures: 'fruit' });
  const found = openPairs(table.state.board)[0];
  expect(table.allows([2, 3])).toBe(false);
  table.wait(2000).play(found).wait(10).play('skip').wait(10).play('skip', found);
  expect(table.wait(57_000).status).toBe('playing');
  expect(table.wait(1000).outcome).toMatchObject({ won: false, score: 2 });
  expect(thenAndNow(table.state)).toEqual({ thenMs: 8000, nowMs: 7000, tasks: 3 });
});
