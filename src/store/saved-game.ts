import * as v from 'valibot';
import type { Mode, Progress } from '../core/mode';
import type { Random } from '../core/random';
import { type Position, type Run, replay, runSchema } from '../core/run';
import { type Schema, checked, shortText, wholeNumber } from '../core/schemas';
import { FORMAT_VERSION } from './version';

/** A game as it is stored. */
export interface SavedGame {
  readonly version: typeof FORMAT_VERSION;
  readonly mode: string;
  /** Stays the same from the first board to the result, so that the game is counted once. */
  readonly id: string;
  /** Changes with every move but not with the clock, and tells which tab made that move. */
  readonly stamp: string;
  readonly run: Run<unknown, unknown>;
}

/** A game in memory. */
export interface LoadedGame<Setup = unknown, State = unknown, Move = unknown> {
  readonly id: string;
  readonly stamp: string;
  readonly position: Position<Setup, State, Move>;
}

/** Marks an unfinished game, so that the menu need not load and replay it. */
export interface Bookmark extends Progress {
  readonly slot: string;
  readonly mode: string;
  readonly variant: string;
  readonly savedAt: number;
}

export const GAME_PREFIX = 'game:';
export const BOOKMARK_PREFIX = 'bookmark:';

export const bookmarkSchema: Schema<Bookmark> = v.object({
  slot: v.string(),
  mode: v.string(),
  variant: v.string(),
  savedAt: v.number(),
  level: v.optional(wholeNumber()),
  timeLeftMs: v.optional(wholeNumber()),
});

export function newId(random: Random): string {
  return [random(), random()].map((draw) => draw.toString(36).slice(2, 8)).join('');
}

export function slotName(mode: Mode, variant: string): string {
  return mode.slotPerVariant ? `${mode.id}/${variant}` : mode.id;
}

export function variantOf(mode: Mode, { position }: LoadedGame): string {
  return mode.variantOf?.(position.run.setup) ?? '';
}

/** The name of the slot that a game belongs in. */
export function slotOf(mode: Mode, game: LoadedGame): string {
  return slotName(mode, variantOf(mode, game));
}

export function encodeGame(mode: Mode, { id, stamp, position }: LoadedGame): SavedGame {
  return { version: FORMAT_VERSION, mode: mode.id, id, stamp, run: position.run };
}

/** Checks the shape of untrusted data, then replays it through the rules. */
export function decodeGame<Setup, State, Move>(
  mode: Mode<Setup, State, Move>,
  data: unknown,
): LoadedGame<Setup, State, Move> | undefined {
  const schema = v.object({
    version: v.literal(FORMAT_VERSION),
    mode: v.literal(mode.id),
    id: shortText(40),
    stamp: shortText(40),
    run: runSchema(mode.setupSchema, mode.moveSchema),
  });
  const saved = checked(schema, data);
  const position = saved && replay(mode.game, saved.run);
  return position && { id: saved.id, stamp: saved.stamp, position };
}

export function bookmarkFor(mode: Mode, game: LoadedGame, savedAt: number): Bookmark {
  const variant = variantOf(mode, game);
  const slot = slotName(mode, variant);
  return { ...mode.progress?.(game.position), slot, mode: mode.id, variant, savedAt };
}
