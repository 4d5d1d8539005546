import * as v from 'valibot';
import type { Data } from '../../core/format';
import { isData } from '../../core/schemas';
import { headOf } from './saved-game';

export const gameEntrySchema = v.object({
  follows: v.pipe(v.array(v.string()), v.readonly()),
  storedId: v.optional(v.string()),
  game: v.looseObject({ mode: v.string() }),
});

/** All that a page holds and storage lacks. Its parts state their own versions. */
export const unsavedSchema = v.object({
  /** Only what was changed, since the rest may be defaults that stand in for a failed read. */
  settings: v.custom<Data>(isData),
  records: v.optional(v.unknown()),
  games: v.array(gameEntrySchema),
  /** The made boards that were changed. */
  made: v.optional(v.unknown()),
  /** The latest games for review. */
  tapes: v.optional(v.unknown()),
});

export type Unsaved = v.InferOutput<typeof unsavedSchema>;
export type JournalEntry = v.InferOutput<typeof gameEntrySchema>;

/**
 * Versions 1 and 2 left one entry alone when a page closed, and did not remove it once it was
 * stored. So it counts only while a save that it follows stands.
 */
export function journalOfLoneGame(entry: JournalEntry, saves: readonly unknown[]): Unsaved {
  const isAhead = saves.some((save) => entry.follows.includes(headOf(save)?.stamp ?? ''));
  return { settings: {}, games: isAhead ? [entry] : [] };
}
