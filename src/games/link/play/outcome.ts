import type { Outcome } from '../../../core/scoring';
import type { LinkPosition } from './link-mode';
import { parMsIn } from './par';

/** The outcome of a game of one board, which scores only if it is cleared. */
export function boardOutcome(category: string, position: LinkPosition): Outcome {
  const { run, state, status } = position;
  const won = status === 'won';
  const parMs = parMsIn(position);
  return { category, won, timeMs: run.elapsed, parMs, score: won ? state.score : undefined };
}
