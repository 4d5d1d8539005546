import { firstOfEach } from '../core/lists';
import { mergeCounts } from './counts';
import { unionOf } from './day-marks';
import { MAX_RECENT } from './formats/counts';
import {
  type DayResult,
  MAX_HELPED_BOARDS,
  type Records,
  type RecordedGame,
} from './formats/records';
import { compareAsText, firstInText, merged } from './merged';
import { betterTally, restated, topOf } from './records';
import { betterBlock } from './series';

/**
 * Keeps the better of each record, and counts each game once. Neither the order of merges nor a
 * repeat changes what comes out, but for the name of our own device.
 */
export function mergeRecords(ours: Records, theirs: Records): Records {
  return restated({
    ...ours,
    counts: mergeCounts(ours.counts, theirs.counts),
    tallies: merged(ours.tallies, theirs.tallies, betterTally),
    months: merged(ours.months, theirs.months, unionOf),
    recent: latestResults([...ours.recent, ...theirs.recent]),
    tops: merged(ours.tops, theirs.tops, topOf),
    series: merged(ours.series, theirs.series, betterBlock),
    feats: merged(ours.feats, theirs.feats, Math.max),
    told: merged(ours.told, theirs.told, (a, b) => (a < b ? a : b)),
    days: merged(ours.days, theirs.days, betterDay),
    dayClocks: merged(ours.dayClocks, theirs.dayClocks, Math.max),
    helpedBoards: latestHelp([...ours.helpedBoards, ...theirs.helpedBoards]),
  });
}

/** The higher medal, and of two alike the earlier. */
function betterDay(a: DayResult, b: DayResult): DayResult {
  const lead = (a.medal ?? 0) - (b.medal ?? 0) || b.endedAt - a.endedAt;
  if (lead === 0) return firstInText(a, b);
  return lead > 0 ? a : b;
}

/** A game that ended on two devices is listed twice, since it was played out on each. */
function latestResults(results: readonly RecordedGame[]): RecordedGame[] {
  return results
    .toSorted((a, b) => a.endedAt - b.endedAt || compareAsText(a, b))
    .filter((result, index, all) => compareAsText(result, all[index - 1] ?? null) !== 0)
    .slice(-MAX_RECENT);
}

/** Each board once, with its latest day. */
function latestHelp(boards: Records['helpedBoards']): Records['helpedBoards'] {
  const newestFirst = boards.toSorted((a, b) => (b.date + b.board).localeCompare(a.date + a.board));
  return firstOfEach(newestFirst, ({ board }) => board)
    .slice(0, MAX_HELPED_BOARDS)
    .reverse();
}
