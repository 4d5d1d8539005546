import * as v from 'valibot';
import { type Data, type Format, type Upgrade, latestVersion } from '../../core/format';
import {
  dateSchema,
  idSchema,
  listOf,
  shortText,
  wholeNumber,
  zoneSchema,
} from '../../core/schemas';
import {
  MAX_RECENT,
  NO_COUNTS,
  categorySchema as category,
  countsOfVersion2,
  countsSchema,
  gameIdSchema,
  momentSchema as moment,
} from './counts';

/** Older boards are forgotten, and count as new if they come again. */
export const MAX_HELPED_BOARDS = 400;

export const TOP_PLACES = 10;
export const BOARDS_PER_BLOCK = 100;
const MAX_HAND = 10;

const count = wholeNumber();
/** Bit 0 is the first day of the month. */
const days = wholeNumber(0, 2 ** 31 - 1);

export const tallySchema = v.object({
  played: count,
  won: count,
  bestScore: v.optional(count),
  bestTimeMs: v.optional(count),
  stars: v.optional(wholeNumber(0, 3)),
});

const recordedGameSchema = v.object({
  id: gameIdSchema,
  category,
  won: v.boolean(),
  /** Its board was cleared although another won, so it has a time. */
  cleared: v.optional(v.boolean()),
  timeMs: count,
  parMs: v.optional(count),
  score: v.optional(count),
  endedAt: moment,
  /** For a daily board cleared on its day: the phone's minutes east of UTC as it was begun. */
  zone: v.optional(zoneSchema),
});

const rankedSchema = v.object({
  id: gameIdSchema,
  timeMs: count,
  score: v.optional(count),
  level: v.optional(count),
  combo: v.optional(count),
  /** The charms that a run ended with. */
  hand: v.optional(listOf(idSchema, MAX_HAND)),
  endedAt: moment,
});

const dayResultSchema = v.object({
  timeMs: count,
  score: count,
  helped: v.boolean(),
  /** From 1 for bronze to 3 for gold. */
  medal: v.optional(wholeNumber(1, 3)),
  endedAt: moment,
});

/** What version 2 did not keep, but left enough to work out. */
function toVersion3(records: Data): Data {
  const known = v.parse(v.pick(recordsSchema, ['feats', 'tops', 'recent']), records);
  // An Arcade run that was restarted left no feats, but is in its top ten.
  const feats = { ...known.feats };
  for (const { combo = 0, level = 0 } of Object.values(known.tops).flat()) {
    if (combo > (feats.combo ?? 0)) feats.combo = combo;
    if (level - 1 > (feats['arcade/levels'] ?? 0)) feats['arcade/levels'] = level - 1;
  }
  // A race that earned points was finished.
  const recent = known.recent.map((result) =>
    !result.won && /^race\/\w+\/[1-9]/.test(result.category)
      ? { ...result, cleared: true }
      : result,
  );
  return { ...records, counts: countsOfVersion2(records), feats, recent, dayClocks: {} };
}

const upgrades: Upgrade[] = [
  // Version 1 kept of a daily board only that it was cleared, and nothing of help.
  (records) => ({ ...records, days: {}, helpedBoards: [] }),
  toVersion3,
];

const recordsSchema = v.object({
  version: v.number(),
  /** Names this device in `counts`, from its first game on. No merge or backup carries it. */
  device: v.optional(shortText(8)),
  counts: countsSchema,
  /** The bests, beside what `counts` adds up to. */
  tallies: v.record(category, tallySchema),
  /** The daily boards, by `YYYY-MM`. A day that is on time but not cleared was flown over. */
  months: v.record(
    v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)),
    v.object({ cleared: days, onTime: days }),
  ),
  /** Oldest first. */
  recent: listOf(recordedGameSchema, MAX_RECENT),
  /** The top ten of each category that has one, best first. */
  tops: v.optional(v.record(category, listOf(rankedSchema, TOP_PLACES)), {}),
  /** The stars of numbered boards, a digit each, in blocks that are named `<category>/<block>`. */
  series: v.optional(
    v.record(category, v.pipe(shortText(BOARDS_PER_BLOCK), v.regex(/^[0-3]*$/))),
    {},
  ),
  feats: v.optional(v.record(category, count), {}),
  /** The badges and rewards that the player has been told of, each with the occasion. */
  told: v.optional(v.record(category, shortText(60)), {}),
  /** The first clear of each daily board. */
  days: v.record(dateSchema, dayResultSchema),
  /** The time spent so far on each daily board that has been tried and not cleared. */
  dayClocks: v.record(dateSchema, count),
  /** The hash of each board that the player had help on, and the latest day of it. Oldest first. */
  helpedBoards: listOf(v.object({ board: shortText(8), date: dateSchema }), MAX_HELPED_BOARDS),
});

export type Records = Readonly<v.InferOutput<typeof recordsSchema>>;
export type Tally = v.InferOutput<typeof tallySchema>;
export type RecordedGame = v.InferOutput<typeof recordedGameSchema>;
export type RankedGame = v.InferOutput<typeof rankedSchema>;
export type DayResult = v.InferOutput<typeof dayResultSchema>;

export const recordsFormat: Format<Records> = { upgrades, schema: recordsSchema };

export const NO_RECORDS: Records = {
  version: latestVersion(upgrades),
  counts: NO_COUNTS,
  tallies: {},
  months: {},
  recent: [],
  tops: {},
  series: {},
  feats: {},
  told: {},
  days: {},
  dayClocks: {},
  helpedBoards: [],
};
