import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { parseBoard } from '../../games/link/board/notation';
import {
  type Measurement,
  measurePlay,
  nearestPairPlayer,
} from '../../games/link/solve/simulation';
import { CHAPTER_COUNT, chapterOf } from '../../modes/journey/rules/chapters';
import { LEVELS } from '../../modes/journey/rules/levels';

/** Not a level's number: those seeds chose the boards, and would flatter them. */
const MEASURING_SEED = 1_000_003;

export interface JourneyDifficulty {
  readonly levels: readonly Measurement[];
  readonly chapters: readonly ChapterDifficulty[];
}

/** The means of a chapter's levels, and its worst level's rate. */
export interface ChapterDifficulty extends Measurement {
  readonly highestDeadEndRate: number;
}

/** Plays every level this many times with the nearest-pair player. */
export function measureJourney(games: number): JourneyDifficulty {
  const random = seededRandom(MEASURING_SEED);
  const levels = LEVELS.map(({ board, rule }) =>
    measurePlay(parseBoard(board), rule, nearestPairPlayer, games, random),
  );
  const chapters = range(CHAPTER_COUNT).map((chapter) =>
    summarise(levels.filter((_, index) => chapterOf(index + 1) === chapter)),
  );
  return { levels, chapters };
}

function summarise(levels: readonly Measurement[]): ChapterDifficulty {
  const rates = levels.map((level) => level.deadEndRate);
  return {
    openMoves: mean(levels.map((level) => level.openMoves)),
    deadEndRate: mean(rates),
    highestDeadEndRate: Math.max(...rates),
  };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
