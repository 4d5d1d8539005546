import { getHeapStatistics } from 'node:v8';
import { FACES_PER_SET } from '../../src/core/pictures';
import { seededRandom } from '../../src/core/random';
import { isTile, placesWhere } from '../../src/games/link/board/board';
import { dealFreeBoard } from '../../src/games/link/deal/free-board';
import { LinkCheck } from '../../src/games/link/board/links';
import { RULES, removePair } from '../../src/games/link/board/movement';
import { shuffle } from '../../src/games/link/deal/shuffle';
import { solve } from '../../src/games/link/solve/solver';
import { freeOptionsIn } from '../../src/modes/free/rules';
import { median, ms } from './figures';

const FRAME_MS = 1000 / 60;
const PLAIN = freeOptionsIn({});

/** Checks every pair of tiles on a half-cleared 8 × 14 board, over and over. */
export function linkCheck() {
  let board = dealFreeBoard({ ...PLAIN, size: '8x14' }, FACES_PER_SET, seededRandom(1)).board;
  for (const pair of solve(board, 'still').line.slice(0, 28)) {
    board = removePair(board, pair, 'still');
  }
  const places = Int32Array.from(placesWhere(board.cells, isTile));
  const check = new LinkCheck().load(board);
  const rounds = 3000;
  const checks = rounds * places.length * places.length;
  const checkAll = () => {
    let joined = 0;
    for (let round = 0; round < rounds; round++) {
      for (let a = 0; a < places.length; a++) {
        for (let b = 0; b < places.length; b++) if (check.joins(places[a], places[b])) joined++;
      }
    }
    return joined;
  };

  const runs = Array.from({ length: 7 }, () => {
    const heapBefore = getHeapStatistics().used_heap_size;
    const time = timed(checkAll);
    return { time, grown: Math.abs(getHeapStatistics().used_heap_size - heapBefore) };
  });
  const nanoseconds = (median(runs.map((run) => run.time)) / checks) * 1e6;
  const grown = median(runs.map((run) => run.grown));
  const result = `${nanoseconds.toFixed(0)} ns; the heap moved ${grown} bytes in ${checks.toLocaleString('en')} checks`;
  // Taking the readings allocates a little.
  return [{ measure: 'Link check', target: 'allocates nothing', result, isMet: grown < 2000 }];
}

/** The largest work that stays on the main thread, and the largest that goes to the worker. */
export function dealing() {
  const random = seededRandom(2);
  const timesFor = (changes, rounds) =>
    Array.from({ length: rounds * RULES.length }, (_, index) => {
      const options = { ...PLAIN, ...changes, rule: RULES[index % RULES.length] };
      let board;
      const dealTime = timed(() => (board = dealFreeBoard(options, FACES_PER_SET, random).board));
      return [dealTime, timed(() => shuffle(board, options.rule, random))];
    }).flat();
  const describe = (times) => `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;

  const large = timesFor({ size: '12x24', stones: 'many', ice: 'many' }, 3);
  const plain = timesFor({ size: '6x10' }, 10);
  return [
    {
      measure: 'Dealing or shuffling on the main thread (plain 6 × 10)',
      target: 'one frame',
      result: describe(plain),
      isMet: Math.max(...plain) <= FRAME_MS,
    },
    { measure: 'The same in the worker (12 × 24, most stones and ice)', result: describe(large) },
  ];
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
