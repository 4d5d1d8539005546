import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { checked } from '../../../src/core/schemas';
import { MEDALS, medalOf } from '../../../src/modes/daily/medals';
import { longestStreak, markOf } from '../../../src/modes/daily/streak';
import { totalStars } from '../../../src/modes/journey/progress';
import { pointsIn } from '../../../src/modes/race/progress';
import { withTravelling } from '../../../src/store/counts';
import { readBackups, writeBackup } from '../../../src/store/formats/backup';
import { NO_MADE_BOARDS } from '../../../src/store/formats/made-boards';
import { NO_RECORDS, recordsFormat } from '../../../src/store/formats/records';
import { FIRST_SETTINGS } from '../../../src/store/formats/settings';
import { readVersioned } from '../../../src/store/formats/upgrade';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { tallyOf } from '../../../src/store/totals';
import { isEarned } from '../../../src/ui/album/badge';
import { BADGES, starsIn } from '../../support/album';
import { anyOutcome, anyRecords, exported } from '../../support/records';

const DATES = range(71).map((days) => addDays('2026-01-01', days));
const MODE_IDS = ['classic', 'daily', 'journey', 'memory', 'race'];

const race = (points) => ({ category: `race/wood/${points}`, won: points === 3, timeMs: 60_000 });
const MEMORY = { category: 'memory/3x4', won: false, timeMs: 1 };

const withGames = (records, name, outcomes, since = 0) =>
  outcomes.reduce(
    (before, outcome, index) => withResult(before, name + index, outcome, since + index),
    records,
  );
const gamesIn = (records) => MODE_IDS.reduce((sum, id) => sum + tallyOf(records, id).played, 0);
const figuresOf = (records) => [gamesIn(records), pointsIn(records, 'wood')];

/** The same records as release 1.1.0 would have stored them, opened by this one. */
const fromVersion2 = (records) =>
  readVersioned(recordsFormat, {
    ...records,
    version: 2,
    device: undefined,
    counts: undefined,
    dayClocks: undefined,
  });

const TRAVELLING_RACES = ['one', 'two', 'three'];
const anyPhone = fc.nat(2);
const anyStep = fc.oneof(
  fc.record({ phone: anyPhone, outcome: anyOutcome, times: fc.constantFrom(1, 1, 1, 3, 120, 210) }),
  fc.record({
    phone: anyPhone,
    id: fc.constantFrom(...TRAVELLING_RACES),
    points: fc.constantFrom(0, 2, 3),
  }),
  fc.record({ phone: anyPhone, from: anyPhone }),
);

/**
 * Three phones after some play and some imports, with wrong clocks. Beside its records, each has
 * the slow truth: the best ending of every game that it has heard of.
 */
function phonesAfter([steps, starts]) {
  const phones = starts.map((records) => ({
    records: { ...records, counts: withTravelling(records.counts, TRAVELLING_RACES) },
    games: new Map(),
  }));
  const hear = ({ games }, id, outcome) => {
    if (!games.has(id) || outcome.category > games.get(id).category) games.set(id, outcome);
  };
  for (const [index, step] of steps.entries()) {
    const phone = phones[step.phone];
    if ('from' in step) {
      phone.records = mergeRecords(phone.records, exported(phones[step.from].records));
      for (const [id, outcome] of phones[step.from].games) hear(phone, id, outcome);
      continue;
    }
    for (const time of range(step.times ?? 1)) {
      const [id, outcome] = [step.id ?? `${index}.${time}`, step.outcome ?? race(step.points)];
      phone.records = withResult(phone.records, id, outcome, ((index * 7) % 5) * 100 + time);
      hear(phone, id, outcome);
    }
  }
  return phones;
}

const anySteps = fc.array(anyStep, { maxLength: 10 });
const anyNewPhones = fc.tuple(anySteps, fc.constant(Array(3).fill(NO_RECORDS))).map(phonesAfter);

/** Some began under version 2, with or without a past in common. */
const anyStart = (name) =>
  fc.tuple(anyRecords(name), fc.constantFrom('new', 'old', 'shared'), fc.constantFrom(0, 205));
const anyStarts = fc
  .tuple(anyRecords('all'), ...['a', 'b', 'c'].map(anyStart))
  .map(([shared, ...starts]) =>
    starts.map(([own, kind, more], phone) => {
      const records = kind === 'shared' ? mergeRecords(own, shared) : own;
      return kind === 'new'
        ? own
        : fromVersion2(withGames(records, `more${phone}.`, Array(more).fill(MEMORY), 1e6));
    }),
  );
const anyThree = fc
  .tuple(anySteps, anyStarts)
  .map((history) =>
    phonesAfter(history).map(({ records }) => exported(checked(recordsFormat.schema, records))),
  );

const holds = (arbitrary, property) => fc.assert(fc.property(arbitrary, property), { numRuns: 60 });

/** All that a player has earned, as numbers that may only rise. */
function earningsOf(records) {
  const tallies = MODE_IDS.map((id) => tallyOf(records, id));
  return [
    ...tallies.flatMap(({ played, won, bestScore = 0, bestTimeMs = Infinity }) => [
      played,
      won,
      bestScore,
      -bestTimeMs,
    ]),
    ...DATES.map((date) => MEDALS.indexOf(medalOf(records, date))),
    ...DATES.map((date) => ['open', 'late', 'on-time'].indexOf(markOf(records, date))),
    ...BADGES.map((badge) => Number(isEarned(badge, records))),
    longestStreak(records),
    totalStars(records),
    starsIn(records),
    pointsIn(records, 'wood'),
  ];
}

describe('a merge', () => {
  it('is commutative, associative and idempotent', () => {
    holds(anyThree, ([a, b, c]) => {
      const both = mergeRecords(a, b);
      expect(mergeRecords(b, a)).toEqual(both);
      expect(mergeRecords(both, c)).toEqual(mergeRecords(a, mergeRecords(b, c)));
      for (const again of [a, b, both]) expect(mergeRecords(both, again)).toEqual(both);
    });
  });

  it('lowers no medal, badge, star, point or count', () => {
    holds(anyThree, ([a, b]) => {
      const after = earningsOf(mergeRecords(a, b));
      for (const before of [a, b].map(earningsOf))
        expect(after.filter((figure, index) => figure < before[index])).toEqual([]);
    });
  });

  it('counts exactly the games that were played', () => {
    holds(anyNewPhones, (phones) => {
      for (const { records, games } of phones) {
        const outcomes = [...games.values()];
        expect(gamesIn(records)).toBe(outcomes.length);
        for (const [category, { played, won }] of Object.entries(records.tallies)) {
          const own = outcomes.filter((outcome) => outcome.category === category);
          expect([played, won]).toEqual([own.length, own.filter((each) => each.won).length]);
        }
      }
    });
  });

  it('gives records that export and import whole', () => {
    holds(anyThree, ([a, b, c]) => {
      const records = mergeRecords(mergeRecords(a, b), c);
      const backup = {
        exportedAt: new Date(0).toISOString(),
        made: NO_MADE_BOARDS,
        settings: FIRST_SETTINGS,
        records,
        games: [],
      };
      expect(readBackups(writeBackup(backup).text, [])).toEqual([{ ...backup, leftOut: [] }]);
    });
  });

  it('keeps the better of each best, and every result while there is room', () => {
    holds(fc.tuple(anyRecords('phone'), anyRecords('tablet')), ([ours, theirs]) => {
      const merged = mergeRecords(ours, theirs);
      for (const [category, tally] of Object.entries(merged.tallies)) {
        for (const field of ['bestScore', 'bestTimeMs', 'stars']) {
          const values = [ours, theirs].flatMap(({ tallies }) => tallies[category]?.[field] ?? []);
          expect(tally[field]).toBe(
            values.sort((a, b) => a - b).at(field === 'bestTimeMs' ? 0 : -1),
          );
        }
      }
      expect(new Set(merged.recent)).toEqual(new Set([...ours.recent, ...theirs.recent]));
    });
  });

  it('keeps each helped board with its later day', () => {
    const helpedOn = (...pairs) => ({
      ...NO_RECORDS,
      helpedBoards: pairs.map(([board, day]) => ({ board, date: `2026-01-0${day}` })),
    });
    const [ours, theirs] = [helpedOn(['a', 1], ['b', 4]), helpedOn(['b', 2], ['a', 3], ['c', 5])];
    expect(mergeRecords(ours, theirs)).toEqual(helpedOn(['a', 3], ['b', 4], ['c', 5]));
  });
});

describe.each([
  ['this version', (records) => records],
  ['version 2', fromVersion2],
])('records of %s', (_, stored) => {
  const merge = (ours, theirs) => mergeRecords(stored(ours), stored(theirs));
  const others = (records, name, count, since) =>
    withGames(records, name, Array(count).fill(MEMORY), since);

  it('add up the points of a race that has dropped off the list', () => {
    const busy = others(withGames(NO_RECORDS, 'a', [race(2)]), 'other', 200, 10);
    expect(figuresOf(merge(busy, withGames(NO_RECORDS, 'b', [race(2)], 5)))).toEqual([202, 4]);
  });

  it('add up two long histories', () => {
    expect(gamesIn(merge(others(NO_RECORDS, 'a', 450, 0), others(NO_RECORDS, 'b', 330, 7)))).toBe(
      780,
    );
  });

  it.each([
    [3, 2, 1],
    [150, 40, 30],
    [450, 60, 70],
    [1, 500, 0],
    [300, 500, 0],
  ])('count %d shared games once, beside %d and %d of each phone’s own', (shared, own, other) => {
    const common = others(withGames(NO_RECORDS, 'won', [race(3)]), 'both', shared - 1, 1);
    const ours = others(common, 'phone', own, shared);
    const theirs = others(mergeRecords(NO_RECORDS, exported(common)), 'tablet', other, shared);
    expect(figuresOf(merge(ours, theirs))).toEqual([shared + own + other, 3]);
  });

  it('give a race that was given up on one phone the points that it won on the other', () => {
    const both = { ...NO_RECORDS, counts: withTravelling(NO_RECORDS.counts, ['race0']) };
    const [givenUp, won] = [0, 3].map((points) => withGames(both, 'race', [race(points)], points));
    for (const merged of [merge(givenUp, won), merge(won, givenUp)]) {
      expect([...figuresOf(merged), tallyOf(merged, 'race').won]).toEqual([1, 3, 1]);
    }
  });
});
