import fc from 'fast-check';
import { addDays } from '../../src/core/dates';
import { ENDLESS_CATEGORY, isEndless } from '../../src/modes/journey/rules/chapters';
import { NO_RECORDS } from '../../src/store/formats/records';
import { withResult } from '../../src/store/records';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

export const anyOutcome = fc.record({
  category: fc.constantFrom(
    'classic/normal',
    'daily',
    'journey/1',
    'journey/12',
    'memory/3x4',
    'race/wood/2',
  ),
  won: fc.boolean(),
  timeMs: fc.nat(600_000),
  score: maybe(fc.nat(5000)),
  stars: maybe(fc.nat(3)),
  ranked: maybe(fc.record({ level: fc.nat(30) })),
  inSeries: maybe(fc.record({ number: fc.integer({ min: 1, max: 250 }), stars: fc.nat(3) })),
  day: maybe(
    fc.record({
      date: fc.nat(70).map((days) => addDays('2026-01-01', days)),
      onTime: fc.boolean(),
      helped: fc.boolean(),
      medal: fc.integer({ min: 1, max: 3 }),
    }),
  ),
});

const someOf = (keys, value) =>
  fc.array(fc.tuple(fc.constantFrom(...keys), value), { maxLength: 3 }).map(Object.fromEntries);
const anyFeats = someOf(['combo', 'last-tick', 'classic/levels'], fc.nat(30));
const anyTold = someOf(
  ['badge/combo', 'reward/jade'],
  fc.constantFrom('', 'a 1', 'menu 2026-01-01'),
);

/** The records of some games on one device, whose name keeps their ids apart from another's. */
export const anyRecords = (device) =>
  fc
    .tuple(fc.array(fc.tuple(anyOutcome, fc.nat(9999))), anyFeats, anyTold)
    .map(([games, feats, told]) =>
      games.reduce(
        (records, [outcome, lateMs], index) =>
          withResult(records, `${device}${index}`, outcome, index * 10_000 + lateMs),
        { ...NO_RECORDS, feats, told },
      ),
    );

/** The records of a player who has cleared this many levels of the Journey, with 1 to 3 stars each. */
export function afterLevels(count, start = NO_RECORDS) {
  let records = start;
  for (let level = 1; level <= count; level++) {
    const result = { won: true, timeMs: 60_000 };
    const stars = 1 + (level % 3);
    const outcome = isEndless(level)
      ? { ...result, category: ENDLESS_CATEGORY, inSeries: { number: level, stars } }
      : { ...result, category: `journey/${level}`, stars };
    records = withResult(records, `level ${level}`, outcome, Date.now());
  }
  return records;
}

/** The records of a player who has these stars on the Journey's levels from the first. 0 is no clear. */
export function withStars(stars, start = NO_RECORDS) {
  return stars.reduce((records, own, index) => {
    const outcome = { category: `journey/${index + 1}`, won: true, timeMs: 60_000, stars: own };
    return own > 0 ? withResult(records, `level ${index + 1}`, outcome, Date.now()) : records;
  }, start);
}

/** Records as a backup carries them. */
export const exported = (records) => ({ ...records, device: undefined });
