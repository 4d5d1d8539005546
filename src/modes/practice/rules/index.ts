import { itemAt, median, range } from '../../../core/lists';
import type { Mode } from '../../../core/mode';
import { type Random, shuffled } from '../../../core/random';
import type { Board } from '../../../games/link/board/board';
import { formatBoard, parseBoard } from '../../../games/link/board/notation';
import { boardWithOnly, disguised } from '../../../games/link/review/drill-boards';
import { SIGHTS, type Sight } from '../../../games/link/review/sights';
import {
  type DrillMove,
  type DrillSetup,
  type DrillState,
  MOST_TASKS,
  type Task,
  drillGame,
  drillMoveSchema,
  drillSetupSchema,
} from './drill';

/** What the player's games have shown. */
export interface Needs {
  /** The most wanted first. */
  readonly stalls: readonly { readonly board: Board; readonly ms: number }[];
  readonly weakest?: Sight;
  readonly usualMs?: Partial<Record<Sight, number>>;
}

export const MOST_STALLS = 12;
export const PICTURES = 'fruit';

/** A stall and a fresh position take turns, for as long as there are stalls. */
function tasksFor({ stalls, weakest, usualMs }: Needs, random: Random): Task[] {
  const sights = weakest ? [weakest] : shuffled(SIGHTS, random);
  return range(MOST_TASKS).map((index) => {
    const stall = index % 2 === 0 ? stalls[index / 2] : undefined;
    if (stall) return { board: formatBoard(disguised(stall.board, random)), thenMs: stall.ms };
    const sight = itemAt(sights, index % sights.length);
    const ms = usualMs?.[sight];
    return {
      board: formatBoard(boardWithOnly(sight, random)),
      usualMs: ms && Math.round(ms),
    };
  });
}

export const pairsFound = ({ answers }: DrillState): number =>
  answers.filter(({ isFound }) => isFound).length;

/** The medians over the stalls, or without any over the fresh positions. One that was skipped is no quicker than it was. */
export function thenAndNow({
  tasks,
  answers,
}: DrillState): { thenMs: number; nowMs: number; tasks: number } | undefined {
  const key = tasks[0]?.thenMs === undefined ? 'usualMs' : 'thenMs';
  const both = answers.flatMap(({ ms, isFound }, index) => {
    const thenMs = itemAt(tasks, index)[key];
    return thenMs === undefined ? [] : { thenMs, nowMs: isFound ? ms : Math.max(ms, thenMs) };
  });
  if (both.length === 0) return undefined;
  return {
    thenMs: median(both.map(({ thenMs }) => thenMs)),
    nowMs: median(both.map(({ nowMs }) => nowMs)),
    tasks: both.length,
  };
}

/** Its variant is the id of the game whose stalls come first. */
export const practiceMode = (
  needsOf: (id: string) => Promise<Needs>,
): Mode<DrillSetup, DrillState, DrillMove> => ({
  id: 'practice',
  game: drillGame,
  setupSchema: drillSetupSchema,
  moveSchema: drillMoveSchema,
  create: async ({ variant, random }) => ({
    tasks: tasksFor(await needsOf(variant), random),
    pictures: PICTURES,
  }),
  // Or a restart would show the answers again.
  restart: ({ run: { setup } }, random) => ({
    ...setup,
    tasks: setup.tasks.map((task) => ({
      ...task,
      board: formatBoard(disguised(parseBoard(task.board), random)),
    })),
  }),
  progress: ({ run, state }) => ({ timeLeftMs: Math.max(0, state.terms.limitMs - run.elapsed) }),
  outcome: ({ run, state }) => ({
    category: 'practice',
    won: false,
    timeMs: run.elapsed,
    score: pairsFound(state),
  }),
});
