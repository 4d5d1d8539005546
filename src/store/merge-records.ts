import { unionOf } from './day-marks';
import { MAX_HELPED_BOARDS, MAX_RECENT, type Records, type Result } from './formats/records';
import { merged } from './merged';
import { NO_TALLY, betterEnding, betterTally, topOf } from './records';
import { betterBlock } from './series';

/** Keeps the better of each record, and counts each game once. Merging twice changes nothing. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const results = new Map<string, Result>();
  for (const result of [...ours.recent, ...theirs.recent]) {
    results.set(result.id, betterEnding(results.get(result.id) ?? result, result));
  }
  return {
    ...ours,
    helpedBoards: latestHelp([...ours.helpedBoards, ...theirs.helpedBoards]),
    tallies: merged(countedWith(ours, theirs), countedWith(theirs, ours), betterTally),
    months: merged(ours.months, theirs.months, unionOf),
    tops: merged(ours.tops, theirs.tops, topOf),
    series: merged(ours.series, theirs.series, betterBlock),
    feats: merged(ours.feats, theirs.feats, Math.max),
    told: merged(ours.told, theirs.told, (a, b) => (a < b ? a : b)),
    days: merged(ours.days, theirs.days, (a, b) => (b.endedAt < a.endedAt ? b : a)),
    recent: [...results.values()].sort((a, b) => a.endedAt - b.endedAt).slice(-MAX_RECENT),
  };
}

/** One side's tallies, with those of the other's results that it cannot have counted. */
function countedWith({ tallies, recent }: Records, other: Records): Records['tallies'] {
  const counted = new Map(Object.entries(tallies));
  const known = new Map(recent.map((result) => [result.id, result]));
  // An older result may have been counted, and have dropped off the list since.
  const oldest = recent.length < MAX_RECENT ? -Infinity : Math.min(...recent.map(endOf));
  for (const result of other.recent) {
    const own = known.get(result.id);
    if (!own && endOf(result) <= oldest) continue;
    const { played, won, ...bests } = counted.get(result.category) ?? NO_TALLY;
    counted.set(result.category, {
      ...bests,
      played: played + Number(!own),
      won: won + Number(result.won && !own?.won),
    });
    known.set(result.id, betterEnding(own ?? result, result));
  }
  return Object.fromEntries(counted);
}

/** Each board once, with its latest day. */
function latestHelp(boards: Records['helpedBoards']): Records['helpedBoards'] {
  const newestFirst = boards.toSorted((a, b) => (b.date + b.board).localeCompare(a.date + a.board));
  return newestFirst
    .filter(({ board }, index) => index === newestFirst.findIndex((each) => each.board === board))
    .slice(0, MAX_HELPED_BOARDS)
    .reverse();
}

const endOf = (result: Result): number => result.endedAt;
