import type { Outcome } from '../core/mode';
import { hasDayMark, monthsWith } from './day-marks';
import {
  MAX_RECENT,
  type RankedGame,
  type Records,
  type Result,
  TOP_PLACES,
  type Tally,
} from './formats/records';
import { merged } from './merged';
import { betterBlock, seriesWith } from './series';
import { localDate, localZone } from './today';

export const NO_TALLY: Tally = { played: 0, won: 0 };

export function hasCounted(records: Records, id: string): boolean {
  return records.recent.some((result) => result.id === id);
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
  const { category, won, timeMs, parMs, score, stars, day, ranked, inSeries } = outcome;
  const end = new Date(endedAt);
  // A change of zone or clock can bring a past day back while its board is played.
  const isOnTime = day && (day.onTime || day.date === localDate(end));
  const zone = isOnTime ? (day.zone ?? localZone(end)) : undefined;
  // Version 1 kept no more of a day's first clear than that there was one, which is bronze.
  const medal = day && !hasDayMark(records, day.date, 'cleared') ? day.medal : undefined;
  const cleared = day && {
    [day.date]: { timeMs, score: score ?? 0, helped: day.helped, medal, endedAt },
  };
  const result = { id, category, won, timeMs, parMs, score, endedAt, zone };
  const earlier = records.recent.find((each) => each.id === id);
  const before = records.tallies[category] ?? NO_TALLY;
  const tally = betterTally(before, {
    played: before.played + Number(!earlier),
    won: before.won + Number(won && !earlier?.won),
    bestScore: score,
    bestTimeMs: won ? timeMs : undefined,
    stars,
  });
  return {
    ...records,
    tallies: { ...records.tallies, [category]: tally },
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
    days: { ...cleared, ...records.days },
    recent: earlier
      ? records.recent.map((each) => (each === earlier ? betterEnding(earlier, result) : each))
      : [...records.recent, result].slice(-MAX_RECENT),
  };
}

export function betterEnding(a: Result, b: Result): Result {
  const isBeaten = a.won === b.won ? (b.score ?? 0) > (a.score ?? 0) : b.won;
  return isBeaten ? b : a;
}

/** The best of two lists, each game once: by score, then by time, and then the earlier. */
export function topOf(ours: RankedGame[], theirs: RankedGame[]): RankedGame[] {
  return [...ours, ...theirs]
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0) || a.timeMs - b.timeMs || a.endedAt - b.endedAt)
    .filter(({ id }, index, all) => index === all.findIndex((each) => each.id === id))
    .slice(0, TOP_PLACES);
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
