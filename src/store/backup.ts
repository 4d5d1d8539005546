import { type Mode, isOver } from '../core/mode';
import type { Backup, BackupGame } from './backup-format';
import type { GameStore } from './game-store';
import { hasCounted, mergeRecords } from './records';
import { GAME_PREFIX, type LoadedGame, decodeGame, variantOf } from './saved-game';
import { inTime } from './deadline';

/** What importing one of a backup's games would do. */
export interface Arrival extends BackupGame {
  /** Its slot holds another unfinished game, or this one at another point. */
  readonly wouldReplace: boolean;
}

export async function collectBackup(store: GameStore, modes: readonly Mode[]): Promise<Backup> {
  await store.refresh();
  const bySlot = new Map<string, BackupGame>();
  for (const { mode, variant } of await placesToLook(store, modes)) {
    const { name, unfinished: game } = await store.shelf.open(mode, variant);
    if (game) bySlot.set(name, { mode, game });
  }
  const { settings, records } = store;
  return { exportedAt: new Date().toISOString(), settings, records, games: [...bySlot.values()] };
}

/** The bookmarks give the order. The saves themselves follow, in case a bookmark is damaged. */
async function placesToLook(
  { shelf, platform }: GameStore,
  modes: readonly Mode[],
): Promise<{ mode: Mode; variant: string }[]> {
  const saves = (await inTime(platform.storage.valuesWithPrefix(GAME_PREFIX))) ?? [];
  const marked = shelf.bookmarks.flatMap((bookmark) =>
    modes.filter(({ id }) => id === bookmark.mode).map((mode) => ({ ...bookmark, mode })),
  );
  const stored = modes.flatMap((mode) =>
    saves
      .flatMap((save) => decodeGame(mode, save) ?? [])
      .filter((game) => !isOver(mode, game.position))
      .map((game) => ({ mode, variant: variantOf(mode, game) })),
  );
  return [...marked, ...stored];
}

/** The backup's games, but for those that are here already or have since been finished. */
export async function planImport(store: GameStore, backup: Backup): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const { mode, game } of backup.games) {
    const slot = await store.shelf.open(mode, variantOf(mode, game));
    const isFinished =
      hasCounted(store.records, game.id) || (slot.game?.id === game.id && !slot.unfinished);
    if (isFinished || (slot.game && isSameGame(slot.game, game))) continue;
    arrivals.push({ mode, game, wouldReplace: slot.unfinished !== undefined });
  }
  return arrivals;
}

/** Merges the records, takes over the settings and stores the games. Says whether all was saved. */
export async function importBackup(
  store: GameStore,
  backup: Backup,
  arrivals: readonly Arrival[],
): Promise<boolean> {
  await store.recordsLedger.edit((records) => mergeRecords(records, backup.records));
  await store.settingsLedger.edit(({ isNewcomer }) => ({
    ...backup.settings,
    isNewcomer: isNewcomer && backup.settings.isNewcomer,
  }));
  let isSaved = true;
  // Oldest first, so that Continue leads to the same game as on the other device.
  for (const { mode, game, wouldReplace } of [...arrivals].reverse()) {
    const slot = await store.shelf.open(mode, variantOf(mode, game));
    // The player was not asked about a game that a failed read hid, or that another tab has begun.
    if (wouldReplace || !slot.unfinished) await slot.save(game.id, game.position);
    isSaved &&= !slot.isDirty && slot.game?.position === game.position;
  }
  await store.shelf.refresh();
  return (await store.vault.settle()) && store.isSaved && isSaved;
}

function isSameGame(a: LoadedGame, b: LoadedGame): boolean {
  const played = ({ position: { run } }: LoadedGame): string =>
    JSON.stringify([run.setup, run.moves]);
  return a.id === b.id && played(a) === played(b);
}
