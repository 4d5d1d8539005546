import * as v from 'valibot';
import { type Format, type Upgrade, latestVersion } from '../../core/format';
import { listOf, shortText, wholeNumber } from '../../core/schemas';

/** Old results drop off; their bests and counts stay in the tallies. */
export const MAX_RECENT = 200;
/** The range of a `Date` on either side of 1970. A phone whose clock was reset can be before it. */
const DATE_RANGE_MS = 8.64e15;
export const DAY_MINUTES = 24 * 60;

const count = wholeNumber();
/** A mode's id and its options. Those of a later release are kept like any other. */
const category = v.pipe(shortText(60), v.regex(/^[a-z][a-z\d-]*(\/[a-z\d-]+)*$/));
/** Bit 0 is the first day of the month. */
const days = wholeNumber(0, 2 ** 31 - 1);

const tallySchema = v.object({
  played: count,
  won: count,
  bestScore: v.optional(count),
  bestTimeMs: v.optional(count),
  stars: v.optional(wholeNumber(0, 3)),
});

const resultSchema = v.object({
  id: shortText(40),
  category,
  won: v.boolean(),
  timeMs: count,
  score: v.optional(count),
  endedAt: wholeNumber(-DATE_RANGE_MS, DATE_RANGE_MS),
  /** For a daily board cleared on its day: the phone's minutes east of UTC. */
  zone: v.optional(wholeNumber(-DAY_MINUTES, DAY_MINUTES)),
});

const upgrades: Upgrade[] = [];

const recordsSchema = v.object({
  version: v.number(),
  tallies: v.record(category, tallySchema),
  /** The daily boards, by `YYYY-MM`. A day that is on time but not cleared was flown over. */
  months: v.record(
    v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)),
    v.object({ cleared: days, onTime: days }),
  ),
  /** Oldest first. */
  recent: listOf(resultSchema, MAX_RECENT),
});

export type Records = Readonly<v.InferOutput<typeof recordsSchema>>;
export type Tally = v.InferOutput<typeof tallySchema>;
export type Result = v.InferOutput<typeof resultSchema>;

export const recordsFormat: Format<Records> = { upgrades, schema: recordsSchema };

export const NO_RECORDS: Records = {
  version: latestVersion(upgrades),
  tallies: {},
  months: {},
  recent: [],
};
