import { expect, test } from 'vitest';
import { trendOf } from '../../../src/store/trend';

const games = (...changes) =>
  changes.map((own) => ({ category: 'memory/3x4', won: true, timeMs: 1000, ...own }));
const times = (...seconds) => games(...seconds.map((each) => ({ timeMs: each * 1000 })));

test('five games are too few for a trend', () => {
  expect(trendOf(times(50, 50, 40, 30, 30))).toBeUndefined();
});

test('it compares the middles of the last two fives, so one slow game changes nothing', () => {
  const trend = trendOf(times(1, 1, 50, 48, 52, 50, 51, 40, 39, 900, 41, 38));
  expect(trend).toEqual({ of: 'time', games: 5, change: -20 });
});

test('a quick loss is not speed', () => {
  const losses = games(...Array(3).fill({ won: false, timeMs: 1 }));
  expect(trendOf([...times(9, 9, 9, 9, 9, 9), ...losses]).change).toBe(0);
});

test('a longer time on a larger board can be faster', () => {
  const levels = [30, 30, 30, 90, 90, 90].map((seconds, index) => ({
    category: `journey/${index + 1}`,
    timeMs: seconds * 1000,
    parMs: index < 3 ? 30_000 : 120_000,
  }));
  expect(trendOf(games(...levels))).toEqual({ of: 'pace', games: 3, change: -25 });
  expect(
    trendOf(games(...levels.map((level) => ({ ...level, parMs: undefined })))),
  ).toBeUndefined();
});

test('a game that is never won goes by its scores, unless those were 0', () => {
  const scores = (...values) => games(...values.map((score) => ({ won: false, score })));
  expect(trendOf(scores(10, 10, 10, 15, 15, 15))).toEqual({ of: 'score', games: 3, change: 50 });
  expect(trendOf(scores(0, 0, 0, 15, 15, 15))).toBeUndefined();
});
