import type { Board, Pair } from '../board/board';
import { type Point, findRoute, leavesBoard, openPairs, stepsIn } from '../board/links';
import { type Rule, removePair } from '../board/movement';
import { type LinkState, pairsPlayed } from './state';

export const LESSON_STEPS = ['straight', 'two-turns', 'outside'] as const;

export type LessonStep = (typeof LESSON_STEPS)[number];

export interface Example {
  readonly pair: Pair;
  readonly route: readonly Point[];
}

export interface Lesson {
  readonly step: LessonStep;
  /** Missing if the player's own pairs have left none. */
  readonly example: Example | undefined;
}

/** What a teaching board shows next. Any pair moves the lesson on. */
export function lessonOf(state: LinkState): Lesson | undefined {
  const { terms, board, rule } = state;
  const index = terms.teaches && state.tilesLeft > 0 ? pairsPlayed(state).length : Infinity;
  const step = LESSON_STEPS[index];
  if (!step) return undefined;
  // A route round the outside has two turns too.
  const spare = step === 'two-turns' ? examplesOf('outside', board) : [];
  const example = exampleToTheEnd(board, rule, index) ?? [...examplesOf(step, board), ...spare][0];
  return { step, example };
}

/** Whether a player who follows the lesson finds a pair for each of its steps. */
export const holdsLesson = (board: Board, rule: Rule): boolean =>
  exampleToTheEnd(board, rule, 0) !== undefined;

/** An example of a step, after which each later step has one too. */
function exampleToTheEnd(board: Board, rule: Rule, index: number): Example | undefined {
  const isLast = index === LESSON_STEPS.length - 1;
  return examplesOf(LESSON_STEPS[index], board).find(
    ({ pair }) => isLast || exampleToTheEnd(removePair(board, pair, rule), rule, index + 1),
  );
}

/** The shortest first, since those are the easiest to see. */
function examplesOf(step: LessonStep | undefined, board: Board): Example[] {
  return openPairs(board)
    .map((pair) => ({ pair, route: findRoute(board, pair) ?? [] }))
    .filter(({ route }) => stepShownBy(route, board) === step)
    .sort((a, b) => stepsIn(a.route) - stepsIn(b.route));
}

function stepShownBy(route: readonly Point[], board: Board): LessonStep | 'one-turn' {
  if (route.length < 4) return route.length === 2 ? 'straight' : 'one-turn';
  return leavesBoard(board, route) ? 'outside' : 'two-turns';
}
