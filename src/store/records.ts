import { addDays } from '../core/dates';
import type { Outcome } from '../core/mode';
import { DAY_MINUTES, MAX_RECENT, type Records, type Result, type Tally } from './formats/records';

type Month = Records['months'][string];

const NO_TALLY: Tally = { played: 0, won: 0 };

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
  const { category, won, timeMs, score, stars, day } = outcome;
  const zone = day?.onTime ? 0 - Math.round(new Date(endedAt).getTimezoneOffset()) : undefined;
  const result = { id, category, won, timeMs, score, endedAt, zone };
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
    months: day ? monthsWith(records, day, zone) : records.months,
    recent: earlier
      ? records.recent.map((each) => (each === earlier ? betterEnding(earlier, result) : each))
      : [...records.recent, result].slice(-MAX_RECENT),
  };
}

function betterEnding(a: Result, b: Result): Result {
  const isBeaten = a.won === b.won ? (b.score ?? 0) > (a.score ?? 0) : b.won;
  return isBeaten ? b : a;
}

/** Keeps the better of each record. Counts are not added, so importing twice changes nothing. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const results = new Map<string, Result>();
  for (const result of [...ours.recent, ...theirs.recent]) {
    results.set(result.id, betterEnding(results.get(result.id) ?? result, result));
  }
  return {
    ...ours,
    tallies: merged(ours.tallies, theirs.tallies, betterTally),
    months: merged(ours.months, theirs.months, unionOf),
    recent: [...results.values()].sort((a, b) => a.endedAt - b.endedAt).slice(-MAX_RECENT),
  };
}

/** One tally for a category and all below it: `journey` covers `journey/37`. Stars add up. */
export function tallyOf(records: Records, group: string): Tally {
  return Object.entries(records.tallies)
    .filter(([category]) => isWithin(category, group))
    .reduce<Tally>(
      (sum, [, tally]) => ({
        ...betterTally(sum, tally),
        played: sum.played + tally.played,
        won: sum.won + tally.won,
        stars: (sum.stars ?? 0) + (tally.stars ?? 0),
      }),
      NO_TALLY,
    );
}

export function isWithin(category: string, group: string): boolean {
  return category === group || category.startsWith(`${group}/`);
}

/** Where a date is kept in `months`. */
export function locateDay(date: string): { month: string; bit: number } {
  return { month: date.slice(0, 7), bit: 1 << (Number(date.slice(8)) - 1) };
}

function monthsWith(
  { months, recent }: Records,
  { date, onTime }: NonNullable<Outcome['day']>,
  zone: number | undefined,
): Records['months'] {
  const withDay = marked(months, date, true, onTime);
  // Flying west over the date line takes a date out of the traveller's calendar.
  const lastZone = recent.findLast((result) => result.zone !== undefined)?.zone;
  const hasFlownOver = zone !== undefined && zone - (lastZone ?? zone) > DAY_MINUTES / 2;
  return hasFlownOver ? marked(withDay, addDays(date, -1), false, true) : withDay;
}

function marked(
  months: Records['months'],
  date: string,
  cleared: boolean,
  onTime: boolean,
): Records['months'] {
  const { month, bit } = locateDay(date);
  const marks = { cleared: cleared ? bit : 0, onTime: onTime ? bit : 0 };
  return merged(months, { [month]: marks }, unionOf);
}

function unionOf(a: Month, b: Month): Month {
  return { cleared: a.cleared | b.cleared, onTime: a.onTime | b.onTime };
}

function betterTally(a: Tally, b: Tally): Tally {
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

function merged<Entry>(
  ours: Record<string, Entry>,
  theirs: Record<string, Entry>,
  combine: (a: Entry, b: Entry) => Entry,
): Record<string, Entry> {
  const entries = new Map(Object.entries(ours));
  for (const [key, entry] of Object.entries(theirs)) {
    entries.set(key, combine(entries.get(key) ?? entry, entry));
  }
  return Object.fromEntries(entries);
}
