import { range } from '../../src/core/lists';
import { pickOne, seededRandom, shuffled } from '../../src/core/random';
import { isFrozen, isTile, makeTile, placesWhere } from '../../src/games/link/board/board';
import { RULES } from '../../src/games/link/board/movement';
import { dealRectangle } from '../../src/games/link/deal/dealer';
import { fullLayout, withObstacles } from '../../src/games/link/deal/layout';
import { Thinker } from '../../src/games/link/thinker';
import { restOfProof, tileOrder } from '../../src/games/link/solve/proof';
import { nearestPairPlayer, playThrough } from '../../src/games/link/solve/simulation';
import { ms } from './figures';

const POSITIONS_PER_RULE = 200;
const QUICK_MS = 50;

const thinker = new Thinker(() => performance.now());

/** How many mid-game positions the solver decides quickly, rule by rule, and its longest wait. */
export function solver() {
  const rows = [];
  const times = [];
  for (const rule of RULES) {
    const random = seededRandom(50 + RULES.indexOf(rule));
    const positions = range(POSITIONS_PER_RULE).map(() => midGame(rule, random));
    const hinted = positions.map(({ deal, board }) => timed(() => asHint(deal, board, rule)));
    const unaided = positions.map(({ board }) => timed(() => thinker.judge(board, rule)));
    const largest = largestBoards(random).map((board) => timed(() => thinker.judge(board, rule)));
    times.push(...[...hinted, ...unaided, ...largest].map(({ time }) => time));

    const [percent, unaidedPercent] = [hinted, unaided].map(percentQuick);
    rows.push({
      measure: `Positions decided in ${QUICK_MS} ms, \`${rule}\``,
      result: `${percent.toFixed(1)}% (${unaidedPercent.toFixed(1)}% without the proof)`,
    });
  }
  const slowest = Math.max(...times);
  rows.push({
    measure: 'Slowest answer of the solver, up to 24 × 24',
    result: ms(slowest),
  });
  return rows;
}

/** One position, at a random depth, of a nearest-pair game on a fresh deal. Lost games count. */
function midGame(rule, random) {
  const order = { rule, faces: 36, difficulty: 'hard' };
  const deal = dealRectangle({ width: 9, height: 16 }, order, random);
  const { turns } = playThrough(deal.board, rule, nearestPairPlayer, random);
  return { deal, board: pickOne(turns, random).board };
}

/** A hint first tries what is left of the proof, and then searches with the proof as its guess. */
function asHint(deal, board, rule) {
  if (restOfProof(deal, board, rule)) return { answer: 'winnable' };
  return thinker.judge(board, rule, tileOrder(deal, rule));
}

/** Plain shuffles of 24 × 24, with few faces and many, bare and with stones and ice. */
function largestBoards(random) {
  const bare = fullLayout({ width: 24, height: 24 });
  const layouts = [bare, withObstacles(bare, { stones: 60, ice: 60 }, random)];
  return layouts.flatMap((layout) =>
    [2, 36, 127].map((faces) => {
      const cells = layout.cells.slice();
      shuffled(placesWhere(cells, isTile), random).forEach((place, index) => {
        cells[place] = makeTile((index >> 1) % faces, place, isFrozen(cells[place]));
      });
      return { ...layout, cells };
    }),
  );
}

function timed(judge) {
  const start = performance.now();
  const { answer } = judge();
  return { answer, time: performance.now() - start };
}

function percentQuick(runs) {
  const quick = runs.filter(({ answer, time }) => answer !== 'unknown' && time <= QUICK_MS);
  return (100 * quick.length) / runs.length;
}
