import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { currentStreak, longestStreak } from '../../../src/modes/daily/streak';
import { forgivenessNews } from '../../../src/modes/daily/streak-words';
import { NO_RECORDS } from '../../../src/store/formats/records';

// A history has a sign for each day up to today: `x` on time, `.` missed, `l` late, `f` flown over.

function recordsOf(history, start) {
  const months = {};
  for (const [index, sign] of [...history].entries()) {
    const date = addDays(start, index);
    const month = (months[date.slice(0, 7)] ??= { cleared: 0, onTime: 0 });
    const bit = 2 ** (Number(date.slice(8)) - 1);
    if ('xl'.includes(sign)) month.cleared += bit;
    if ('xf'.includes(sign)) month.onTime += bit;
  }
  return { ...NO_RECORDS, months };
}

const todayOf = (history, start) => addDays(start, history.length - 1);
const streakAfter = (history, start = '2026-03-01') =>
  currentStreak(recordsOf(history, start), new Date(`${todayOf(history, start)}T12:00`));

const played = (days) => days.split('x').length - 1;
const hasTwoMissesInAWeek = (days) => /[.l].{0,5}[.l]/.test(days);
const tailsOf = (history) => range(history.length + 1).map((from) => history.slice(from));

/** The oracle tries every stretch of days. Today is not missed yet. */
function slowStreak(history) {
  const settled = history.replace(/[.l]$/, '');
  return Math.max(
    ...tailsOf(settled)
      .filter((days) => !hasTwoMissesInAWeek(days))
      .map(played),
  );
}

const slowLongest = (history) =>
  Math.max(...range(history.length).map((last) => slowStreak(history.slice(0, last + 1))));

const anyHistory = fc
  .array(fc.constantFrom(...'xxxxxxxxxxx..lf'), { minLength: 1, maxLength: 70, size: 'max' })
  .map((signs) => signs.join(''));
const anyStart = fc.nat(1500).map((days) => addDays('2025-12-01', days));

describe('a streak that forgives', () => {
  it.each([
    ['one missed day, which adds nothing', 'xxx.x', 4, [4]],
    ['yesterday, while today is open', 'xxx..', 3, [4]],
    ['no two in a row', 'xxx..x', 1, []],
    ['two that are a week apart', 'x.xxxxxx.x', 8, [2, 9]],
    ['only the later of two within a week', 'xxx.xxxxx.x', 6, [10]],
    ['a day that was cleared late', 'xxlx', 3, [3]],
    ['a day beside one that was flown over', 'xf.x', 2, [3]],
    ['nothing before it began', '..x', 1, []],
  ])('%s', (_, history, length, days) => {
    const forgiven = days.map((day) => addDays('2026-03-01', day - 1));
    expect(streakAfter(history)).toMatchObject({ length, forgiven });
  });

  it('agrees with the oracle, and marks the missed days within it', () => {
    fc.assert(
      fc.property(anyHistory, anyStart, (history, start) => {
        const { length, forgiven } = streakAfter(history, start);
        expect(length).toBe(slowStreak(history));
        expect(longestStreak(recordsOf(history, start))).toBe(slowLongest(history));

        const settled = history.replace(/[.l]$/, '');
        const stretch = tailsOf(settled).find((days) => !hasTwoMissesInAWeek(days));
        const missed = [...stretch.matchAll(/[.l]/g)].map(({ index }) =>
          addDays(start, settled.length - stretch.length + index),
        );
        expect(missed).toEqual(expect.arrayContaining(forgiven));
        // One before its first cleared day had nothing to break.
        const since = stretch.replace(/^[^x]*/, '').replace(/[xf]/g, '');
        expect(forgiven.length).toBeGreaterThanOrEqual(since.length);
      }),
      { numRuns: 500 },
    );
  });

  it('is never shorter than an unbroken row, nor for a day more', () => {
    fc.assert(
      fc.property(anyHistory, anyStart, fc.nat(), (history, start, place) => {
        const rows = history.split(/[.l]/).map(played);
        const lengthsOf = (days) => [
          streakAfter(days, start).length,
          longestStreak(recordsOf(days, start)),
        ];
        const [now, longest] = lengthsOf(history);
        const [nowAfter, longestAfter] = lengthsOf(
          [...history].with(place % history.length, 'x').join(''),
        );
        expect(now).toBeGreaterThanOrEqual(rows.at(-1));
        expect(longest).toBeGreaterThanOrEqual(Math.max(...rows));
        expect(nowAfter).toBeGreaterThanOrEqual(now);
        expect(longestAfter).toBeGreaterThanOrEqual(longest);
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ['xxx.', undefined],
    ['xxx.x', /^You missed Mar 4,/],
    ['xxx.xxxxxx', /^You missed Mar 4,/],
    ['xxx.xxxxxxx', undefined],
    ['xxx.xx.x', /^Two missed days .* from Mar 5\.$/],
    ['xxx.xx.xxxxxx.x', /^You missed Mar 14,/],
    ['xxx..x.x', /^You missed Mar 7,/],
  ])('says so for a week: %s', (history, words) => {
    const news = forgivenessNews(streakAfter(history), todayOf(history, '2026-03-01'));
    expect(news).toEqual(words && expect.stringMatching(words));
  });
});
