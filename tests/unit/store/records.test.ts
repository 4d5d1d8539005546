import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { checked } from '../../../src/core/schemas';
import { NO_RECORDS, recordsFormat } from '../../../src/store/formats/records';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { tallyOf } from '../../../src/store/totals';
import { markOf, streakOf } from '../../../src/modes/daily/streak';
import { enter, openTab, playPairs, useFakeTime } from '../../support/device';
import { anyRecords } from '../../support/records';
import { daily } from '../../support/play';

const recordsOf = (outcomes, device = 'game') =>
  outcomes.reduce(
    (records, outcome, index) =>
      withResult(
        records,
        device + index,
        { category: 'daily', won: true, timeMs: 1000, ...outcome },
        index,
      ),
    NO_RECORDS,
  );

describe('a tally', () => {
  it('keeps each best on its own, and takes no time from a loss', () => {
    const records = recordsOf([
      { timeMs: 50, score: 300, stars: 1 },
      { timeMs: 70, score: 100, stars: 3 },
      { timeMs: 10, score: 400, won: false },
    ]);
    expect(records.tallies.daily).toEqual({
      played: 3,
      won: 2,
      bestScore: 400,
      bestTimeMs: 50,
      stars: 3,
    });
  });

  it('adds up over a group, and not over names that merely begin alike', () => {
    const records = recordsOf([
      { category: 'journey/1', stars: 2, timeMs: 70 },
      { category: 'journey/12', stars: 3, timeMs: 50 },
    ]);
    expect(tallyOf(records, 'journey')).toEqual({ played: 2, won: 2, stars: 5, bestTimeMs: 50 });
    expect(tallyOf(records, 'journey/1')).toMatchObject({ played: 1, stars: 2 });
    expect(tallyOf(records, 'snake')).toEqual({ played: 0, won: 0 });
  });
});

describe('merging', () => {
  const anyTwo = [anyRecords('phone'), anyRecords('tablet')];

  it('adds the counts, and keeps the better of each record, every day and every result', () => {
    const RANK = ['open', 'late', 'on-time'];
    const property = (ours, theirs) => {
      const merged = checked(recordsFormat.schema, mergeRecords(ours, theirs));
      for (const category of Object.keys({ ...ours.tallies, ...theirs.tallies })) {
        for (const field of ['played', 'won', 'bestScore', 'bestTimeMs', 'stars']) {
          const values = [ours, theirs].flatMap(({ tallies }) => tallies[category]?.[field] ?? []);
          const best = values.sort((a, b) => a - b).at(field === 'bestTimeMs' ? 0 : -1);
          const sum = values.reduce((total, value) => total + value, 0);
          const isCount = field === 'played' || field === 'won';
          expect(merged.tallies[category][field]).toBe(isCount ? sum : best);
        }
      }
      for (const date of range(71).map((days) => addDays('2026-01-01', days))) {
        const rank = (records) => RANK.indexOf(markOf(records, date));
        expect(rank(merged)).toBe(Math.max(rank(ours), rank(theirs)));
        const clears = [ours, theirs].flatMap(({ days }) => days[date] ?? []);
        expect(merged.days[date]).toEqual(clears.sort((a, b) => a.endedAt - b.endedAt)[0]);
      }
      expect(new Set(merged.recent)).toEqual(new Set([...ours.recent, ...theirs.recent]));
    };
    fc.assert(fc.property(...anyTwo, property));
  });

  it('changes nothing the second time', () => {
    const property = (ours, theirs) => {
      const merged = mergeRecords(ours, theirs);
      expect(mergeRecords(merged, theirs)).toEqual(merged);
      expect(mergeRecords(ours, ours)).toEqual(ours);
    };
    fc.assert(fc.property(...anyTwo, property));
  });

  it.each([
    [3, 2, 1],
    [150, 40, 30],
    [450, 60, 70],
    [0, 200, 199],
  ])('counts %d shared games once, beside %d and %d of each device’s own', (shared, own, other) => {
    const withGames = (records, device, count, since) =>
      range(count).reduce(
        (before, index) =>
          withResult(
            before,
            device + index,
            { category: 'daily', won: true, timeMs: 1 },
            since + index,
          ),
        records,
      );
    const common = withGames(NO_RECORDS, 'both', shared, 0);
    const ours = withGames(common, 'phone', own, shared);
    const theirs = withGames(common, 'tablet', other, shared);
    const merged = mergeRecords(ours, theirs);
    const total = shared + own + other;
    expect(merged.tallies.daily).toMatchObject({ played: total, won: total });
    expect(mergeRecords(merged, theirs)).toEqual(merged);
    expect(mergeRecords(theirs, merged).tallies).toEqual(merged.tallies);
  });

  it('keeps each helped board with its later day', () => {
    const helpedOn = (...pairs) => ({
      ...NO_RECORDS,
      helpedBoards: pairs.map(([board, day]) => ({ board, date: `2026-01-0${day}` })),
    });
    const [ours, theirs] = [helpedOn(['a', 1], ['b', 4]), helpedOn(['b', 2], ['a', 3], ['c', 5])];
    expect(mergeRecords(ours, theirs)).toEqual(helpedOn(['a', 3], ['b', 4], ['c', 5]));
  });

  it('keeps the better ending of a game that ended on both devices', () => {
    const [lost, won] = [recordsOf([{ won: false }]), recordsOf([{ won: true }])];
    expect(mergeRecords(lost, won)).toEqual(won);
    expect(mergeRecords(won, lost)).toEqual(won);
  });
});

describe('storage stays bounded', () => {
  useFakeTime();

  it('through ten years of daily results', () => {
    const dates = range(3653).map((days) => addDays('2026-01-01', days));
    const records = recordsOf(
      dates.map((date) => ({ score: 900, day: { date, onTime: true, helped: false } })),
    );
    expect(checked(recordsFormat.schema, records).tallies.daily.won).toBe(3653);
    expect(streakOf(records, new Date(`${dates.at(-1)}T12:00`))).toBe(3653);
    expect([records.recent.length, records.recent.at(-1).id]).toEqual([200, 'game3652']);
    const { days, ...rest } = records;
    expect(JSON.stringify(rest).length).toBeLessThan(30_000);
    expect(JSON.stringify(days).length / dates.length).toBeLessThan(80);
  });

  it('when two full lists of results are merged', () => {
    const full = (device) => recordsOf(Array(200).fill({}), device);
    const { recent } = mergeRecords(full('phone'), full('tablet'));
    expect([recent.length, recent[0].endedAt, recent.at(-1).endedAt]).toEqual([200, 100, 199]);
  });

  it('in its keys, however many games are played', async () => {
    const store = await openTab();
    for (const day of range(5))
      await playPairs(await enter(store, daily, addDays('2026-01-01', day)));
    expect([...store.platform.storage.data.keys()].sort()).toEqual([
      'game:daily',
      'records',
      'spare:game:daily',
      'spare:records',
    ]);
  });
});
