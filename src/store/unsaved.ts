// All that a page holds and storage lacks, as plain data that can cross a reload.

import * as v from 'valibot';
import type { Data } from '../core/format';
import type { Mode } from '../core/mode';
import { checked, isData } from '../core/schemas';
import { recordsFormat } from './formats/records';
import { encodeGame, variantOf } from './formats/saved-game';
import { readVersioned } from './formats/upgrade';
import type { GameStore } from './game-store';
import { mergeRecords } from './merge-records';

const unsavedSchema = v.object({
  /** Only what was changed, since the rest may be defaults that stand in for a failed read. */
  settings: v.custom<Data>(isData),
  records: v.unknown(),
  games: v.array(
    v.object({
      mode: v.string(),
      variant: v.string(),
      follows: v.array(v.string()),
      game: v.unknown(),
    }),
  ),
});

type Unsaved = v.InferOutput<typeof unsavedSchema>;

export function collectUnsaved({ storedSettings, records, savedGames }: GameStore): Unsaved {
  return {
    settings: changesIn(storedSettings.value, storedSettings.lastRead),
    records,
    games: savedGames.unsaved.flatMap(({ mode, game, earlierStamps: follows }) =>
      game
        ? { mode: mode.id, variant: variantOf(mode, game), follows, game: encodeGame(mode, game) }
        : [],
    ),
  };
}

/** Makes untrusted data from `collectUnsaved` this page's own changes. Twice is as good as once. */
export async function restoreUnsaved(
  store: GameStore,
  data: unknown,
  loadMode: (id: string) => Promise<Mode | undefined>,
): Promise<void> {
  const unsaved = checked(unsavedSchema, data);
  if (!unsaved) return;
  const modes = await Promise.all(unsaved.games.map(({ mode }) => loadMode(mode)));

  void store.storedSettings.edit((stored) => withChanges(stored, unsaved.settings));
  // Before the games, because a finished one must not be stored without its result.
  const records = readVersioned(recordsFormat, unsaved.records);
  if (typeof records !== 'string') {
    void store.storedRecords.edit((stored) => mergeRecords(stored, records));
  }
  for (const [index, { variant, follows, game }] of unsaved.games.entries()) {
    const mode = modes[index];
    if (mode) store.savedGames.takeOver(mode, variant, game, follows);
  }
}

function changesIn(after: Data, before: Data): Data {
  const changes = Object.entries(after).flatMap(([key, value]): [string, unknown][] => {
    const earlier = before[key];
    if (JSON.stringify(value) === JSON.stringify(earlier)) return [];
    return [[key, isData(value) && isData(earlier) ? changesIn(value, earlier) : value]];
  });
  return Object.fromEntries(changes);
}

function withChanges(data: Data, changes: Data): Data {
  const changed = Object.entries(changes).map(([key, value]): [string, unknown] => {
    const earlier = data[key];
    return [key, isData(value) && isData(earlier) ? withChanges(earlier, value) : value];
  });
  return { ...data, ...Object.fromEntries(changed) };
}
