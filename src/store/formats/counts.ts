// How many games were played, in a shape that merges exactly. `store/counts.ts` adds them up.

import * as v from 'valibot';
import type { Data } from '../../core/format';
import { hashOf } from '../../core/hash';
import { listOf, shortText, wholeNumber } from '../../core/schemas';

/** Old results drop off; their bests and counts stay. */
export const MAX_RECENT = 200;
/** The range of a `Date` on either side of 1970. A phone whose clock was reset can be before it. */
const DATE_RANGE_MS = 8.64e15;
const MAX_TRACES = 400;

/** A mode's id and its options. Those of a later release are kept like any other. */
export const categorySchema = v.pipe(shortText(60), v.regex(/^[a-z][a-z\d-]*(\/[a-z\d-]+)*$/));
export const momentSchema = wholeNumber(-DATE_RANGE_MS, DATE_RANGE_MS);
/** One whose day can be written as `YYYY-MM-DD`. */
export const datedMomentSchema = wholeNumber(Date.UTC(1000, 0), Date.UTC(9999, 0));
export const gameIdSchema = shortText(40);

const countSchema = v.object({ played: wholeNumber(), won: wholeNumber() });
const byCategory = v.record(categorySchema, countSchema);
const endingSchema = v.object({
  id: gameIdSchema,
  category: categorySchema,
  won: v.boolean(),
  endedAt: momentSchema,
});

/** The games in one set of version 2 records, which did not say where they had been played. */
const historySchema = v.object({
  latest: listOf(endingSchema, MAX_RECENT),
  older: byCategory,
  /** Hashes of what outlasts the latest games, such as best times. They show a shared past. */
  traces: listOf(shortText(8), MAX_TRACES),
});

export const countsSchema = v.object({
  /** Only the device itself raises its counts, so of two the higher is the later. */
  devices: v.record(shortText(8), byCategory),
  /** Games that have been in a backup, and so may end on two devices: whether each ending won. */
  travelled: v.record(gameIdSchema, v.record(categorySchema, v.boolean())),
  /** By the hash of each. */
  histories: v.record(shortText(8), historySchema),
});

export type Count = v.InferOutput<typeof countSchema>;
export type Counts = v.InferOutput<typeof countsSchema>;
export type CountHistory = v.InferOutput<typeof historySchema>;

export const NO_COUNTS: Counts = { devices: {}, travelled: {}, histories: {} };

const version2Schema = v.object({
  tallies: v.record(
    categorySchema,
    v.object({ ...countSchema.entries, bestTimeMs: v.optional(v.number()) }),
  ),
  recent: historySchema.entries.latest,
  days: v.record(v.string(), v.object({ endedAt: v.number() })),
  tops: v.optional(v.record(v.string(), v.array(v.object({ id: v.string() }))), {}),
});

/** The counts of version 2 records. */
export function countsOfVersion2(records: Data): Counts {
  const { tallies, recent, days, tops } = v.parse(version2Schema, records);
  const latest = [...new Map(recent.map((ending) => [ending.id, ending])).values()];
  const older = Object.entries(tallies).flatMap(([category, { played, won }]) => {
    const own = latest.filter((ending) => ending.category === category);
    const count = {
      played: Math.max(0, played - own.length),
      won: Math.max(0, won - own.filter((ending) => ending.won).length),
    };
    return count.played + count.won > 0 ? [[category, count] as const] : [];
  });
  if (latest.length + older.length === 0) return NO_COUNTS;
  const traces = [
    ...Object.entries(tallies).flatMap(([category, { bestTimeMs }]) =>
      bestTimeMs ? `${category} ${bestTimeMs}` : [],
    ),
    ...Object.keys(days)
      .sort()
      .map((date) => `${date} ${days[date]?.endedAt ?? 0}`)
      .slice(0, MAX_TRACES / 10),
    ...Object.values(tops).flatMap((top) => top.map(({ id }) => id)),
  ];
  const history = {
    latest,
    older: Object.fromEntries(older),
    traces: traces.slice(0, MAX_TRACES).map(hashOf),
  };
  return { ...NO_COUNTS, histories: { [hashOf(JSON.stringify(history))]: history } };
}
