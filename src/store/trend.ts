import { median } from '../core/lists';
import type { RecordedGame } from './formats/records';

const FEWEST_GAMES = 3;
const MOST_GAMES = 5;

/** The middle of the latest games, against that of as many before them. */
export interface Trend {
  /** `pace` is the time against each board's par, and `time` the time on boards that are alike. */
  readonly of: 'pace' | 'time' | 'score';
  readonly games: number;
  /** In percent of the earlier. */
  readonly change: number;
}

function compare(of: Trend['of'], values: readonly number[]): Trend | undefined {
  const games = Math.min(MOST_GAMES, Math.floor(values.length / 2));
  if (games < FEWEST_GAMES) return undefined;
  const [earlier, latest] = [
    median(values.slice(-2 * games, -games)),
    median(values.slice(-games)),
  ];
  if (earlier === 0) return undefined;
  return { of, games, change: Math.round((100 * (latest - earlier)) / earlier) };
}

/** How results are going, oldest first: in speed where enough were won, and else in score. */
export function trendOf(results: readonly RecordedGame[]): Trend | undefined {
  const wins = results.filter(({ won, cleared }) => won && cleared !== false);
  const paces = wins.flatMap(({ timeMs, parMs }) => (parMs ? timeMs / parMs : []));
  const areAlike =
    paces.length === 0 && new Set(results.map(({ category }) => category)).size === 1;
  if (!areAlike) return compare('pace', paces);
  const times = wins.map(({ timeMs }) => timeMs);
  const scores = results.flatMap(({ score }) => score ?? []);
  return compare('time', times) ?? compare('score', scores);
}
