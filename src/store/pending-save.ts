// A reload cuts transactions off. So a page that is left during a save also writes its moves to a
// place that takes them at once, and the next opening of that game takes them up.

import * as v from 'valibot';
import { checked } from '../core/schemas';
import { type LoadedGame, encodeGame } from './formats/saved-game';
import type { Database } from './platform';
import type { SaveSlot } from './save-slot';

const pendingSaveSchema = v.object({ follows: v.array(v.string()), game: v.unknown() });

export function keepPendingSave(slot: SaveSlot, storage: Database): void {
  const { game, earlierStamps: follows } = slot;
  if (!game || !slot.isDirty || slot.isLocked || follows.length === 0) return;
  storage.pendingSave = { follows, game: encodeGame(slot.mode, game) };
}

/** Where a closed page had got to, unless the stored game has gone another way since. */
export function takePendingSave<Setup, State, Move>(
  slot: SaveSlot<Setup, State, Move>,
  storage: Database,
): LoadedGame<Setup, State, Move> | undefined {
  const { game } = slot;
  if (!game || slot.isDirty) return undefined;
  const pending = checked(pendingSaveSchema, storage.pendingSave);
  const later = pending?.follows.includes(game.stamp) ? slot.decode(pending.game) : undefined;
  if (typeof later !== 'object' || later.id !== game.id) return undefined;
  storage.pendingSave = undefined;
  return later;
}
