import { itemAt, range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import type { Board } from '../../games/link/board/board';
import type { Rule } from '../../games/link/board/movement';
import { parseBoard } from '../../games/link/board/notation';
import { dealAimed } from '../../games/link/deal/aimed-deal';
import {
  type Measurement,
  measurePlay,
  nearestPairPlayer,
} from '../../games/link/solve/simulation';
import { LEVELS_PER_CHAPTER, isEndless } from '../../modes/journey/rules/chapters';
import { WAVE_LENGTH, endlessPlan } from '../../modes/journey/rules/endless';
import { LEVELS } from '../../modes/journey/rules/levels';

/** No level's seed: those chose the boards, and would flatter them. */
const MEASURING_SEED = 1_000_003;

export interface MeasuredLevel extends Measurement {
  readonly level: number;
  readonly board: Board;
  readonly rule: Rule;
}

/** The means of some levels, and the rates of the easiest and the hardest. */
export interface Summary extends Measurement {
  readonly lowestDeadEndRate: number;
  readonly highestDeadEndRate: number;
}

/** Plays each of `count` levels this many times with the nearest-pair player. */
export function measureLevels(first: number, count: number, games: number): MeasuredLevel[] {
  const random = seededRandom(MEASURING_SEED);
  return range(count).map((index) => {
    const level = first + index;
    const { board, rule } = boardOf(level);
    return { level, board, rule, ...measurePlay(board, rule, nearestPairPlayer, games, random) };
  });
}

export const byChapter = (levels: readonly Measurement[]): Summary[] =>
  range(levels.length / LEVELS_PER_CHAPTER).map((chapter) =>
    summarise(levels.slice(chapter * LEVELS_PER_CHAPTER, (chapter + 1) * LEVELS_PER_CHAPTER)),
  );

/** For endless levels, from the first of a wave on. */
export const byPlaceInWave = (levels: readonly Measurement[]): Summary[] =>
  range(WAVE_LENGTH).map((place) =>
    summarise(levels.filter((_, index) => index % WAVE_LENGTH === place)),
  );

function boardOf(level: number): { board: Board; rule: Rule } {
  if (!isEndless(level)) {
    const { board, rule } = itemAt(LEVELS, level - 1);
    return { board: parseBoard(board), rule };
  }
  const { recipe, seed } = endlessPlan(level);
  return { board: dealAimed(recipe, seededRandom(seed)).board, rule: recipe.rule };
}

function summarise(levels: readonly Measurement[]): Summary {
  const rates = levels.map((level) => level.deadEndRate);
  return {
    openMoves: mean(levels.map((level) => level.openMoves)),
    peeks: mean(levels.map((level) => level.peeks)),
    deadEndRate: mean(rates),
    lowestDeadEndRate: Math.min(...rates),
    highestDeadEndRate: Math.max(...rates),
  };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
