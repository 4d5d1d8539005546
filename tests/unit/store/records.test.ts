import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { checked } from '../../../src/core/schemas';
import { NO_RECORDS, recordsFormat } from '../../../src/store/formats/records';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { tallyOf } from '../../../src/store/totals';
import { streakOf } from '../../../src/modes/daily/streak';
import { enter, openTab, playPairs, useFakeTime } from '../../support/device';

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
