import fc from 'fast-check';
import { addDays } from '../../src/core/dates';
import { NO_RECORDS } from '../../src/store/formats/records';
import { withResult } from '../../src/store/records';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const anyOutcome = fc.record({
  category: fc.constantFrom('classic/normal', 'daily', 'journey/1', 'journey/12', 'memory/3x4'),
  won: fc.boolean(),
  timeMs: fc.nat(600_000),
  score: maybe(fc.nat(5000)),
  stars: maybe(fc.nat(3)),
  ranked: maybe(fc.record({ level: fc.nat(30) })),
  day: maybe(
    fc.record({
      date: fc.nat(70).map((days) => addDays('2026-01-01', days)),
      onTime: fc.boolean(),
      helped: fc.boolean(),
    }),
  ),
});

/** The records of some games on one device, whose name keeps their ids apart from another's. */
export const anyRecords = (device) =>
  fc
    .array(fc.tuple(anyOutcome, fc.nat(9999)))
    .map((games) =>
      games.reduce(
        (records, [outcome, lateMs], index) =>
          withResult(records, `${device}${index}`, outcome, index * 10_000 + lateMs),
        NO_RECORDS,
      ),
    );
