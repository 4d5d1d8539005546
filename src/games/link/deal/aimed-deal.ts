import { FACES_PER_SET } from '../../../core/pictures';
import type { Random } from '../../../core/random';
import { measurePlay, nearestPairPlayer } from '../solve/simulation';
import type { Deal } from './dealer';
import type { Difficulty } from './difficulties';
import { type Recipe, dealRecipe, layoutOf, usualFaces } from './recipe';

/** A recipe, and how hard its board should be. */
export interface AimedRecipe extends Recipe {
  /** The share of games in which the nearest-pair player should get stuck. */
  readonly deadEndRate: number;
}

/** A cheap trial turns most boards away. Each allows the rate to miss the aim by so much. */
const TRIALS = [
  { games: 6, tolerance: 0.3 },
  { games: 12, tolerance: 0.16 },
  { games: 30, tolerance: 0.07 },
];
/**
 * Bounds the wait in steps, so that every phone deals the same board. A simulated game costs the
 * square of its pairs, since each move looks at every tile.
 */
const MOST_STEPS = 200_000;
/** While the best board misses by this much, the search may take this many times as long. */
const FAR_OFF = { miss: 0.3, patience: 4 };
/** As a share of the usual number. With fewer, a board looks dull. */
const FEWEST_FACES = 0.65;

/** Deals a recipe until a board is about as hard as it should be, or else keeps the nearest. */
export function dealAimed(recipe: AimedRecipe, random: Random): Deal {
  const { rule = 'still', deadEndRate: aim } = recipe;
  const adjustable = new AdjustableRecipe(recipe);
  let best: { deal: Deal; miss: number } | undefined;
  const allowed = (miss: number): number =>
    MOST_STEPS * (miss > FAR_OFF.miss ? FAR_OFF.patience : 1);

  for (let steps = 0; !best || steps < allowed(best.miss);) {
    const deal = dealRecipe(adjustable.recipe, adjustable.difficulty, random);
    if (!deal) {
      adjustable.thinObstacles();
      steps += MOST_STEPS / 4;
      continue;
    }
    let [played, stuck] = [0, 0];
    const isNearEnough = TRIALS.every(({ games, tolerance }) => {
      stuck += games * measurePlay(deal.board, rule, nearestPairPlayer, games, random).deadEndRate;
      played += games;
      return Math.abs(stuck / played - aim) <= tolerance;
    });
    if (isNearEnough) return deal;

    steps += played * deal.proof.length * deal.proof.length;
    const excess = stuck / played - aim;
    // Too hard is worse than too easy. Few games say little, so an early failure counts as further off.
    const miss = Math.max(2 * excess, -excess) + 1 / played;
    if (!best || miss < best.miss) best = { deal, miss };
    if (excess > 0) adjustable.ease();
    else adjustable.harden();
  }
  return best.deal;
}

/** What may change from one deal to the next. A recipe that states its faces keeps them. */
class AdjustableRecipe {
  recipe: Recipe & { readonly faces: number };
  difficulty: Difficulty = 'normal';
  private readonly fewestFaces: number;
  private readonly mostFaces: number;

  constructor(recipe: Recipe) {
    const usual = Math.min(usualFaces(layoutOf(recipe)), FACES_PER_SET);
    this.mostFaces = recipe.faces ?? usual;
    this.fewestFaces = recipe.faces ?? Math.ceil(usual * FEWEST_FACES);
    this.recipe = { ...recipe, faces: this.mostFaces };
  }

  ease(): void {
    const { faces } = this.recipe;
    if (this.difficulty === 'hard') this.difficulty = 'normal';
    else if (faces > this.fewestFaces) this.recipe = { ...this.recipe, faces: faces - 1 };
    else this.thinObstacles();
  }

  harden(): void {
    const { faces } = this.recipe;
    if (faces < this.mostFaces) this.recipe = { ...this.recipe, faces: faces + 1 };
    else this.difficulty = 'hard';
  }

  /** Two of a kind always stay, so that the board keeps its character. */
  thinObstacles(): void {
    const thinned = (count = 0): number => (count > 2 ? count - 2 : count);
    const { stones, ice } = this.recipe;
    this.recipe = { ...this.recipe, stones: thinned(stones), ice: thinned(ice) };
  }
}
