import type { Outcome } from '../../../core/scoring';
import type { LinkPosition } from './link-mode';
import { parMsOf } from './par';

/** The outcome of a game of one board, which scores only if it is cleared. */
export function boardOutcome(category: string, { run, state, status }: LinkPosition): Outcome {
  const won = status === 'won';
  const parMs = state.terms.parMs ?? parMsOf(run.setup);
  return { category, won, timeMs: run.elapsed, parMs, score: won ? state.score : undefined };
}
