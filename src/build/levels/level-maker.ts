import { itemAt } from '../../core/lists';
import { type Random, seededRandom } from '../../core/random';
import type { Board } from '../../games/link/board/board';
import type { Rule } from '../../games/link/board/movement';
import { formatBoard } from '../../games/link/board/notation';
import { dealRecipe, keepsShape, layoutOf } from '../../games/link/deal/recipe';
import { withTwoFacesSwapped } from '../../games/link/deal/relabel';
import { parOf } from '../../games/link/play/par';
import {
  type Player,
  measurePlay,
  nearestPairPlayer,
  randomPlayer,
  shortestRoutePlayer,
  straightLinePlayer,
} from '../../games/link/solve/simulation';
import { solve } from '../../games/link/solve/solver';
import { LEVELS_PER_CHAPTER, chapterOf } from '../../modes/journey/rules/chapters';
import type { Level } from '../../modes/journey/rules/levels';
import { CHAPTER_PLANS } from './recipes';

const MAX_CANDIDATES = 5000;
/** Unless a chapter has a ramp of its own. */
const USUAL_RAMP = 0.12;
/** Well inside the quick effort, so that a hint on the first move is always proved. */
const SOLVER_EFFORT = 250_000;

interface Trial {
  readonly player: Player;
  readonly games: number;
  /** How far the dead-end rate may miss the aim, in standard deviations of a single game. */
  readonly tolerance: number;
}

/** Cheap trials come first, to turn most candidates away. */
const TRIALS: readonly Trial[] = [
  { player: nearestPairPlayer, games: 20, tolerance: 0.35 },
  { player: nearestPairPlayer, games: 100, tolerance: 0.15 },
  // A second opinion, so that the difficulty lies in the board and not in one player's habits.
  { player: randomPlayer, games: 300, tolerance: 0.25 },
  { player: nearestPairPlayer, games: 1000, tolerance: 0.05 },
];

/** No board may trap one of these habits more often than this. It leaves a margin below 60%. */
const CEILING = {
  players: [shortestRoutePlayer, straightLinePlayer, nearestPairPlayer],
  games: 500,
  deadEndRate: 0.53,
};

/**
 * Searches for a board that is as hard as planned, by turns dealing the recipe afresh and swapping
 * two faces of the best board so far. The level's number is the seed, so levels are independent.
 */
export function makeLevel(level: number): Level {
  const {
    dealing,
    deadEndRate,
    ramp = USUAL_RAMP,
    recipes,
  } = itemAt(CHAPTER_PLANS, chapterOf(level));
  const position = (level - 1) % LEVELS_PER_CHAPTER;
  const aim = deadEndRate * (1 - ramp + (2 * ramp * position) / (LEVELS_PER_CHAPTER - 1));
  const recipe = itemAt(recipes, position);
  const { rule = 'still' } = recipe;
  if (!keepsShape(layoutOf(recipe), rule)) {
    throw new Error(`The shape ${String(recipe.layout)} collapses under ${rule}`);
  }
  const random = seededRandom(level);
  let best: Board | undefined;
  let mostPassed = 1;

  for (let candidate = 0; candidate < MAX_CANDIDATES; candidate++) {
    // A fuse is cut to the dealer's proof, which a swap would spoil.
    const board =
      best && !recipe.fuses && candidate % 2 === 0
        ? withTwoFacesSwapped(best, random)
        : dealRecipe(recipe, dealing, random)?.board;
    if (!board) continue;

    const passed = countTrialsPassed(board, rule, aim, random);
    if (passed === TRIALS.length && isFair(board, rule)) {
      return { rule, board: formatBoard(board), par: parOf(board, rule) };
    }
    if (passed < mostPassed) continue;
    best = board;
    mostPassed = passed;
  }
  throw new Error(`No board for level ${level} has a dead-end rate near ${aim.toFixed(2)}`);
}

/** Stops at the first trial that the board fails. */
function countTrialsPassed(board: Board, rule: Rule, aim: number, random: Random): number {
  const deviation = Math.sqrt(aim * (1 - aim));
  const failed = TRIALS.findIndex(({ player, games, tolerance }) => {
    const { deadEndRate } = measurePlay(board, rule, player, games, random);
    // Most boards never get stuck, and would swamp the search if they counted as near a low aim.
    const isTooEasy = deadEndRate === 0 && aim > 0;
    return isTooEasy || Math.abs(deadEndRate - aim) > tolerance * deviation;
  });
  return failed === -1 ? TRIALS.length : failed;
}

function isFair(board: Board, rule: Rule): boolean {
  const { players, games, deadEndRate } = CEILING;
  const random = seededRandom(0);
  return (
    solve(board, rule, SOLVER_EFFORT).answer === 'winnable' &&
    players.every(
      (player) => measurePlay(board, rule, player, games, random).deadEndRate <= deadEndRate,
    )
  );
}
