import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { totalStars } from '../../../src/modes/journey/progress';
import { LADDER_CATEGORY } from '../../../src/modes/puzzle/rules/rungs';
import { LEAGUE_IDS, categoryOf } from '../../../src/modes/race/rules/leagues';
import { NO_RECORDS } from '../../../src/store/formats/records';
import { mergeRecords } from '../../../src/store/merge-records';
import { withResult } from '../../../src/store/records';
import { REWARDS, isOpen } from '../../../src/ui/album/rewards/rewards';
import { albumOf, earnedIn, starsIn } from '../../support/album';
import { anyOutcome, withStars } from '../../support/records';

const after = (outcomes, start = NO_RECORDS, device = 'game') =>
  outcomes.reduce(
    (records, outcome, index) =>
      withResult(records, `${device}${index}`, { won: true, timeMs: 60_000, ...outcome }, index),
    start,
  );

const day = (number, medal) => ({
  category: 'daily',
  day: { date: addDays('2026-03-01', number), onTime: false, helped: medal === 1, medal },
});
const rung = (number) => ({ category: LADDER_CATEGORY, inSeries: { number, stars: 1 } });
const race = (league, points) => ({ category: categoryOf(league, points), won: false });

const bySource = (records) =>
  Object.fromEntries(
    albumOf({ records }).starSources.map((source) => [source.name(), source.count(records)]),
  );

describe('stars come from', () => {
  it('nothing, for a newcomer', () => {
    expect(starsIn(NO_RECORDS)).toBe(0);
  });

  it('each day’s first medal, also one that version 1 earned', () => {
    const old = { ...NO_RECORDS, months: { '2025-01': { cleared: 0b11, onTime: 0 } } };
    const records = after([day(0, 1), day(1, 2), day(2, 3), day(0, 3)], old);
    expect(bySource(records).Daily).toBe(2 + 1 + 2 + 3);
  });

  it('each league that has opened', () => {
    const races = [race('wood', 2), race('wood', 1), race('bronze', 3), race('bronze', 3)];
    const stars = races.map((_, index) => bySource(after(races.slice(0, index + 1))).Race);
    expect(stars).toEqual([0, 10, 10, 20]);
  });

  it('each solved puzzle, and a rung only once', () => {
    const easy = { category: 'puzzle/easy' };
    expect(bySource(after([rung(1), rung(1), rung(7), easy, { ...easy, won: false }])).Puzzle).toBe(
      3,
    );
  });

  it('the badges, beside all of those', () => {
    const records = after([day(0, 3), rung(1), race('wood', 3)], withStars([3, 1]));
    expect(earnedIn(records).sort()).toEqual(['daily-gold', 'first-steps']);
    expect(starsIn(records)).toBe(3 + 1 + 10 + 4 + 2 * 2);
  });
});

describe('the total', () => {
  const anyGames = fc.array(
    fc.oneof(
      anyOutcome,
      fc.integer({ min: 1, max: 100 }).map(rung),
      fc.record({ category: fc.constantFrom('puzzle/easy', 'puzzle/hard'), won: fc.boolean() }),
      fc.tuple(fc.constantFrom(...LEAGUE_IDS), fc.nat(5)).map((each) => race(...each)),
    ),
    { maxLength: 30, size: 'max' },
  );

  it('keeps open all that the Journey’s stars alone had opened', () => {
    const anyJourney = fc.array(fc.integer({ min: 0, max: 3 }), { maxLength: 160, size: 'max' });
    const openAt = (stars) => REWARDS.filter((reward) => isOpen(reward, stars));
    fc.assert(
      fc.property(anyJourney, anyGames, (journey, games) => {
        const records = after(games, withStars(journey));
        expect(openAt(starsIn(records))).toEqual(
          expect.arrayContaining(openAt(totalStars(records))),
        );
      }),
      { numRuns: 40 },
    );
  });

  it('falls with no game and no import', () => {
    fc.assert(
      fc.property(anyGames, anyGames, (own, others) => {
        const store = { records: NO_RECORDS };
        const album = albumOf(store);
        const totals = own.map((game, index) => {
          store.records = after([game], store.records, `own${index}`);
          return album.stars();
        });
        expect(totals).toEqual(totals.toSorted((a, b) => a - b));
        const imported = after(others);
        const most = Math.max(starsIn(store.records), starsIn(imported));
        store.records = mergeRecords(store.records, imported);
        expect(album.stars()).toBeGreaterThanOrEqual(most);
      }),
      { numRuns: 40 },
    );
  });
});
