import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { hasTrophy, isFirstClear, medalOf, trophyCount } from '../../../src/modes/daily/medals';
import { parMsOf } from '../../../src/games/link/play/par';
import { longestStreak } from '../../../src/modes/daily/streak';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { Table, daily, request } from '../../support/play';

const setup = daily.create(request());

function clearOf({ helped = false, overPar = -1 }) {
  const table = new Table(daily, setup).wait(parMsOf(setup) + overPar);
  if (helped) table.play({ type: 'help' });
  return table.clear().outcome;
}

const recordsOf = (outcomes, start = NO_RECORDS, firstAt = 0) =>
  outcomes.reduce(
    (records, outcome, index) =>
      withResult(records, `${firstAt + index}`, outcome, firstAt + index),
    start,
  );

const days = (first, count, onTime = true) =>
  range(count).map((index) => ({
    category: 'daily',
    won: true,
    timeMs: 1,
    day: { date: addDays(first, index), onTime, helped: false, medal: 2 },
  }));

describe('a day’s medal', () => {
  it.each([
    [{ helped: true }, 'bronze'],
    [{ overPar: 0 }, 'silver'],
    [{}, 'gold'],
  ])('for %o is %s', (how, medal) => {
    expect(medalOf(recordsOf([clearOf(how)]), setup.date)).toBe(medal);
  });

  it('is decided by the first clear, and of two phones’ the higher stands', () => {
    const [first, later] = [clearOf({ overPar: 0 }), clearOf({})];
    expect(medalOf(recordsOf([first, later]), setup.date)).toBe('silver');
    const [evening, morning] = [recordsOf([later], NO_RECORDS, 5), recordsOf([first])];
    const merges = [mergeRecords(evening, morning), mergeRecords(morning, evening)];
    expect(merges.map((merged) => medalOf(merged, setup.date))).toEqual(['gold', 'gold']);
  });

  it('belongs to the first of two clears that took the same time', () => {
    const clear = clearOf({});
    const records = recordsOf([clear, clear]);
    const isFirst = (known, id, timeMs = clear.timeMs) =>
      isFirstClear(known, setup.date, id, timeMs);
    expect([isFirst(records, '0'), isFirst(records, '1')]).toEqual([true, false]);
    // Once the games have left the recent ones, their times still tell them apart.
    const later = { ...records, recent: [] };
    expect([isFirst(later, '0'), isFirst(later, '1', clear.timeMs + 1)]).toEqual([true, false]);
  });

  it('stays bronze for a day that version 1 cleared', () => {
    const old = { ...NO_RECORDS, months: { '2026-03': { cleared: 0b10, onTime: 0b10 } } };
    expect([old, recordsOf([clearOf({})], old)].map((each) => medalOf(each, setup.date))).toEqual([
      'bronze',
      'bronze',
    ]);
    expect(medalOf(old, '2026-03-03')).toBeUndefined();
  });
});

it('keeps the longest streak, across months, after it has ended', () => {
  const records = recordsOf([
    ...days('2027-01-28', 9),
    ...days('2027-02-06', 20, false),
    ...days('2027-03-01', 4),
  ]);
  expect([longestStreak(records), longestStreak(NO_RECORDS)]).toEqual([9, 0]);
});

it('gives a trophy for every day of a month, late ones too', () => {
  const nearly = recordsOf(days('2028-02-01', 28));
  const whole = recordsOf(days('2028-02-29', 1, false), nearly, 100);
  expect([nearly, whole].map((records) => hasTrophy(records, '2028-02'))).toEqual([false, true]);
  const withNonsense = {
    ...whole,
    months: { ...whole.months, '2028-13': { cleared: 1, onTime: 1 } },
  };
  expect([trophyCount(withNonsense), longestStreak(withNonsense)]).toEqual([1, 28]);
});
