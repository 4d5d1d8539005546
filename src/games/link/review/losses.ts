import { itemAt } from '../../../core/lists';
import type { Pair } from '../board/board';
import { Advice } from '../play/advice';
import type { PairStep } from '../play/history';
import type { LinkPosition } from '../play/link-mode';
import { findRewind } from '../play/rewind';
import { type LinkState, pairsPlayed } from '../play/state';
import type { RemoteThinker } from '../thinker';

/** The pair after which a board could not be won, and one that would have kept it. */
export interface Loss {
  readonly step: PairStep;
  readonly better: Pair;
}

/** `winnable` is said only of an unfinished board, and `unknown` where the solver cannot tell. */
export type Finding = Loss | 'winnable' | 'unknown';

/** The solver is asked about this many dead ends, the latest first. */
const MOST_DEAD_ENDS = 6;

/** What the solver says of the board that a game ended on, and then of its dead ends. */
export async function* findingsIn(
  positions: readonly LinkPosition[],
  thinker: RemoteThinker,
): AsyncGenerator<Finding> {
  const { state: last } = itemAt(positions, positions.length - 1);
  const deadEnds = positions
    .map(({ state }) => state)
    .filter((state) => state.isDeadEnd && state !== last);
  const states = [
    ...(last.tilesLeft > 0 ? [last] : []),
    ...deadEnds.toReversed().slice(0, MOST_DEAD_ENDS),
  ];
  for (const state of states) yield await findingAt(state, thinker);
}

async function findingAt(state: LinkState, thinker: RemoteThinker): Promise<Finding> {
  const advice = new Advice(thinker, () => state);
  const answer = state.isDeadEnd ? 'lost' : ((await advice.verdict(true))?.answer ?? 'unknown');
  if (answer !== 'lost') return answer;
  const rewind = await findRewind(advice);
  if (typeof rewind !== 'object' || !rewind.isProved) return 'unknown';
  const steps = pairsPlayed(state);
  const step = itemAt(steps, steps.length - rewind.pairs);
  const judged = rewind.newProof ?? (await advice.judge(state, step.before, 'judge', {}));
  const [better] = 'answer' in judged ? (judged.answer === 'winnable' ? judged.line : []) : judged;
  return better ? { step, better } : 'unknown';
}
