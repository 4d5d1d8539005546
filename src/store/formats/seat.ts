import * as v from 'valibot';
import { type Format, latestVersion } from '../../core/format';
import { codeSchema, entrySchema } from '../../core/room/line';
import { LONGEST_BODY } from '../../core/room/protocol';
import { shortText, wholeNumber } from '../../core/schemas';

const seatSchema = v.object({
  version: v.number(),
  code: codeSchema,
  token: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  /** Counts the pages that have opened it. The latest one has the seat. */
  visit: wholeNumber(),
  usedAt: v.number(),
  /** Missing until the server has given one. */
  seat: v.optional(wholeNumber()),
  /** How far the server's clock is ahead of this phone's. */
  aheadMs: v.number(),
  /** The number of the last round whose result the player has left. */
  leftRound: wholeNumber(),
  /** How many entries the stored log has. */
  logged: wholeNumber(),
  /** The bodies of the seat's own entries that the stored log lacks. */
  own: v.array(shortText(LONGEST_BODY.entry)),
});

/** What a phone keeps of its seat in a room. The log is stored beside it, and less often. */
export type SavedSeat = Readonly<v.InferOutput<typeof seatSchema>>;

export const seatFormat: Format<SavedSeat> = { upgrades: [], schema: seatSchema };

export const roomLogSchema = v.array(entrySchema);

export const newSeat = (code: string, token: string): SavedSeat => ({
  version: latestVersion(seatFormat.upgrades),
  code,
  token,
  visit: 0,
  usedAt: Date.now(),
  aheadMs: 0,
  leftRound: 0,
  logged: 0,
  own: [],
});
