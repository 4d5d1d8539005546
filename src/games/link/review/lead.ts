import * as v from 'valibot';
import { range } from '../../../core/lists';
import { shortText, wholeNumber } from '../../../core/schemas';
import { numbersIn, numbersSchema } from './recording';

export const runnerSchema = v.object({
  name: shortText(40),
  /** In pairs. */
  headStart: wholeNumber(0, 300),
  /** When each of their pairs was played. */
  times: numbersSchema,
});

/** One of those who played a board side by side. */
export type Runner = v.InferOutput<typeof runnerSchema>;

export const pairsAt = ({ headStart, times }: Runner, at: number): number =>
  headStart + numbersIn(times).filter((time) => time <= at).length;

/** Each time that somebody passed the one who had led. Drawing level changes nothing. */
export function leadChanges(
  runners: readonly Runner[],
  until: number,
): { at: number; leader: number }[] {
  const pairs = runners.map(({ headStart }) => headStart);
  const events = runners.flatMap(({ times }, runner) =>
    numbersIn(times).map((at) => ({ at, runner })),
  );
  const isAhead = (runner: number): boolean =>
    pairs.every((count, other) => other === runner || count < (pairs[runner] ?? 0));
  let leader = range(runners.length).find(isAhead);
  const changes: { at: number; leader: number }[] = [];
  for (const { at, runner } of events.sort((a, b) => a.at - b.at)) {
    if (at > until) break;
    pairs[runner] = (pairs[runner] ?? 0) + 1;
    if (runner === leader || !isAhead(runner)) continue;
    if (leader !== undefined) changes.push({ at, leader: runner });
    leader = runner;
  }
  return changes;
}
