import { msg } from '@lit/localize';
import type { RecordedGame } from '../../../store/formats/records';
import { formatNumber, formatPercent, formatTimeTaken } from '../../kit/words/format';
import type { RecordLine } from '../mode-guide';
import { scoreStep, timeStepMs } from './chart-scale';

/** What a chart's bars stand for. */
export interface Measure {
  title(): string;
  /** The heading of its column in the table, which has the times anyway. */
  column?(): string;
  /** A result without one has no bar. */
  valueOf(result: RecordedGame): number | undefined;
  format(value: number): string;
  step(highest: number): number;
  readonly best: 'highest' | 'lowest';
}

/** A game that was given up or lost on the way has no time to be proud of. */
const timeOf = ({ won, cleared, timeMs }: RecordedGame): number | undefined =>
  (cleared ?? won) ? timeMs : undefined;

const SCORES: Measure = {
  title: () => msg('Recent scores'),
  column: () => msg('Score'),
  valueOf: ({ score }) => score,
  format: formatNumber,
  step: scoreStep,
  best: 'highest',
};

const TIMES: Measure = {
  title: () => msg('Recent times'),
  valueOf: timeOf,
  format: formatTimeTaken,
  step: timeStepMs,
  best: 'lowest',
};

const PACES: Measure = {
  title: () => msg('Time against par'),
  column: () => msg('Time against par'),
  valueOf(result) {
    const timeMs = timeOf(result);
    return timeMs !== undefined && result.parMs ? (100 * timeMs) / result.parMs : undefined;
  },
  format: formatPercent,
  step: scoreStep,
  best: 'lowest',
};

/** Scores and times grow with the board, so results on different boards are set against par. */
export function measureFor({
  recent,
  hasLikeBoards,
}: Pick<RecordLine, 'recent' | 'hasLikeBoards'>): Measure {
  const differIn = (values: readonly unknown[]): boolean => new Set(values).size > 1;
  const boardsDiffer =
    differIn(recent.map(({ category }) => category)) ||
    differIn(recent.flatMap(({ parMs }) => parMs ?? []));
  if (boardsDiffer && !hasLikeBoards) return PACES;
  return recent.some(({ score }) => score !== undefined) ? SCORES : TIMES;
}

export interface Bar {
  readonly result: RecordedGame;
  readonly value: number;
}

export function barsOf(results: readonly RecordedGame[], measure: Measure): Bar[] {
  return results.flatMap((result) => {
    const value = measure.valueOf(result);
    return value === undefined ? [] : { result, value };
  });
}

/** The earliest of those that are best. No score of 0 is a best. */
export function bestOf(bars: readonly Bar[], { best }: Measure): Bar | undefined {
  return best === 'lowest'
    ? bars.toSorted((a, b) => a.value - b.value)[0]
    : bars.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value)[0];
}
