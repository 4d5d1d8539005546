import { pickOne, seededRandom } from '../../src/core/random';
import { LEVELS } from '../../src/modes/journey/rules/levels';
import { parseBoard } from '../../src/games/link/board/notation';
import { nearestPairPlayer, playThrough } from '../../src/games/link/solve/simulation';
import { solve } from '../../src/games/link/solve/solver';

const GAMES_PER_LEVEL = 25;
const DEADLINE_MS = 50;

/**
 * Solves one position, at a random depth, from each of many nearest-pair games on every level.
 * Lost games count too.
 */
export function solver() {
  const random = seededRandom(50);
  let decidedIn50Ms = 0;
  for (const { board, rule } of LEVELS) {
    for (let game = 0; game < GAMES_PER_LEVEL; game++) {
      const { turns } = playThrough(parseBoard(board), rule, nearestPairPlayer, random);
      const position = pickOne(turns, random).board;
      const start = performance.now();
      const { answer } = solve(position, rule);
      if (answer !== 'unknown' && performance.now() - start <= DEADLINE_MS) decidedIn50Ms++;
    }
  }
  const positions = LEVELS.length * GAMES_PER_LEVEL;
  const percent = (100 * decidedIn50Ms) / positions;
  const result = `${percent.toFixed(1)}% (${decidedIn50Ms} of ${positions})`;
  return [{ measure: 'Positions solved in 50 ms', target: '99%', result, isMet: percent >= 99 }];
}
