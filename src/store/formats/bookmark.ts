import * as v from 'valibot';
import { isOver } from '../../core/match-rules';
import type { Mode, Progress } from '../../core/mode';
import { hasBegun } from '../../core/scoring';
import { type Schema, dateSchema, wholeNumber } from '../../core/schemas';
import { type LoadedGame, slotName, variantOf } from './saved-game';

/**
 * Marks an unfinished game, so that the menu need not load and replay it. It has no version,
 * because each save writes it afresh.
 */
export interface Bookmark extends Progress {
  readonly slot: string;
  readonly mode: string;
  readonly variant: string;
  readonly savedAt: number;
  /** It was only looked at. Version 1 did not say, so its games count as played. */
  readonly isUntouched?: boolean;
}

export const bookmarkSchema: Schema<Bookmark> = v.object({
  slot: v.string(),
  mode: v.string(),
  variant: v.string(),
  savedAt: v.number(),
  isUntouched: v.optional(v.boolean()),
  level: v.optional(wholeNumber()),
  round: v.optional(wholeNumber()),
  board: v.optional(wholeNumber()),
  date: v.optional(dateSchema),
  score: v.optional(wholeNumber()),
  pairsLeft: v.optional(wholeNumber()),
  timeLeftMs: v.optional(wholeNumber()),
});

/** A finished game has none. */
export function bookmarkFor(mode: Mode, game: LoadedGame, savedAt: number): Bookmark | undefined {
  if (isOver(mode, game.position)) return undefined;
  const variant = variantOf(mode, game);
  const slot = slotName(mode, variant);
  const isUntouched = !hasBegun(mode, game.position);
  return { ...mode.progress?.(game.position), slot, mode: mode.id, variant, savedAt, isUntouched };
}
