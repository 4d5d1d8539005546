import { hashOf } from '../core/hash';
import { firstOfEach } from '../core/lists';
import type { Outcome } from '../core/scoring';
import {
  NO_COUNT,
  hasEndedById,
  isCountedById,
  outdoes,
  totalsOf,
  withEndingById,
  withMoreOnDevice,
} from './counts';
import { hasDayMark, monthsWith } from './day-marks';
import { type Counts, MAX_RECENT } from './formats/counts';
import {
  type RankedGame,
  type Records,
  type RecordedGame,
  TOP_PLACES,
  type Tally,
} from './formats/records';
import { compareAsText, merged } from './merged';
import { betterBlock, seriesWith } from './series';
import { localDate, localZone } from './today';

export const NO_TALLY: Tally = NO_COUNT;

export function hasCounted({ recent, counts }: Records, id: string): boolean {
  return recent.some((result) => result.id === id) || hasEndedById(counts, id);
}

/**
 * Counts a finished game, once. The same game can end twice, in two tabs or around a kill, and
 * then its better ending stands.
 */
export function withResult(
  records: Records,
  id: string,
  outcome: Outcome,
  endedAt: number,
): Records {
  const { category, won, cleared, timeMs, parMs, score, stars, day, ranked, inSeries } = outcome;
  const end = new Date(endedAt);
  // A change of zone or clock can bring a past day back while its board is played.
  const isOnTime = day && (day.onTime || day.date === localDate(end));
  const zone = isOnTime ? (day.zone ?? localZone(end)) : undefined;
  // Version 1 kept no more of a day's first clear than that there was one, which is bronze.
  const medal = day && !hasDayMark(records, day.date, 'cleared') ? day.medal : undefined;
  const firstClear = day && {
    [day.date]: { timeMs, score: score ?? 0, helped: day.helped, medal, endedAt },
  };
  const result = { id, category, won, cleared, timeMs, parMs, score, endedAt, zone };
  const earlier = records.recent.findLast((each) => each.id === id);
  const bests = {
    ...NO_COUNT,
    bestScore: score,
    bestTimeMs: won && cleared !== false ? timeMs : undefined,
    stars,
  };
  return restated({
    ...records,
    ...countedWith(records, result, earlier),
    tallies: merged(records.tallies, { [category]: bests }, betterTally),
    months: day ? monthsWith(records, day.date, zone) : records.months,
    tops: merged(
      records.tops,
      ranked ? { [category]: [{ id, timeMs, score, endedAt, ...ranked }] } : {},
      topOf,
    ),
    series: merged(
      records.series,
      inSeries?.stars ? seriesWith(category, inSeries.number, inSeries.stars) : {},
      betterBlock,
    ),
    days: { ...firstClear, ...records.days },
    recent: earlier
      ? records.recent.map((each) => (each === earlier ? betterEnding(earlier, result) : each))
      : [...records.recent, result].slice(-MAX_RECENT),
  });
}

function countedWith(
  { counts, device }: Records,
  result: RecordedGame,
  earlier: RecordedGame | undefined,
): { counts: Counts; device?: string } {
  const { id, category, won, endedAt } = result;
  if (isCountedById(counts, id)) return { counts: withEndingById(counts, result) };
  if (earlier && !outdoes(result, earlier)) return { counts };
  // Drawn from the game, so that an edit which is applied again comes to the same name.
  const name = device ?? hashOf(`${id} ${endedAt}`);
  const more = { played: Number(earlier?.category !== category), won: Number(won) };
  return { counts: withMoreOnDevice(counts, name, { [category]: more }), device: name };
}

/** Brings up to date what follows from the rest: the tallies' counts, and which days are open. */
export function restated(records: Records): Records {
  const { tallies, counts, dayClocks } = records;
  const uncounted = Object.entries(tallies).map(
    ([category, tally]) => [category, { ...tally, ...NO_COUNT }] as const,
  );
  const open = Object.entries(dayClocks).filter(([date]) => !hasDayMark(records, date, 'cleared'));
  return {
    ...records,
    tallies: merged<Tally>(Object.fromEntries(uncounted), totalsOf(counts), betterTally),
    dayClocks: Object.fromEntries(open),
  };
}

function betterEnding(a: RecordedGame, b: RecordedGame): RecordedGame {
  const hasScoredMore = !outdoes(a, b) && (b.score ?? 0) > (a.score ?? 0);
  return outdoes(b, a) || hasScoredMore ? b : a;
}

const marksOf = ({ id, level, combo, score, hand }: RankedGame): unknown[] => [
  id,
  level,
  combo,
  score,
  hand,
];

/** The best of two lists, each game once: by score, then by time, and then the earlier. */
export function topOf(ours: RankedGame[], theirs: RankedGame[]): RankedGame[] {
  const bestFirst = [...ours, ...theirs].sort(
    (a, b) =>
      (b.score ?? 0) - (a.score ?? 0) ||
      a.timeMs - b.timeMs ||
      a.endedAt - b.endedAt ||
      compareAsText(marksOf(a), marksOf(b)),
  );
  return firstOfEach(bestFirst, ({ id }) => id).slice(0, TOP_PLACES);
}

export function betterTally(a: Tally, b: Tally): Tally {
  const best = (choose: typeof Math.max, x?: number, y?: number): number | undefined =>
    x === undefined || y === undefined ? (x ?? y) : choose(x, y);
  return {
    played: Math.max(a.played, b.played),
    won: Math.max(a.won, b.won),
    bestScore: best(Math.max, a.bestScore, b.bestScore),
    bestTimeMs: best(Math.min, a.bestTimeMs, b.bestTimeMs),
    stars: best(Math.max, a.stars, b.stars),
  };
}
