import type { Mode } from '../core/mode';
import type { Backup, BackupGame } from './backup-format';
import type { GameStore } from './game-store';
import { hasCounted, mergeRecords } from './records';
import { type LoadedGame, variantOf } from './saved-game';

/** What importing one of a backup's games would do. */
export interface Arrival extends BackupGame {
  /** Its slot holds another unfinished game, or this one at another point. */
  readonly wouldReplace: boolean;
}

export async function collectBackup(store: GameStore, modes: readonly Mode[]): Promise<Backup> {
  await store.refresh();
  const games: BackupGame[] = [];
  for (const bookmark of store.shelf.bookmarks) {
    const mode = modes.find(({ id }) => id === bookmark.mode);
    const game = mode && (await store.shelf.open(mode, bookmark.variant)).unfinished;
    if (game) games.push({ mode, game });
  }
  const { settings, records } = store;
  return { exportedAt: new Date().toISOString(), settings, records, games };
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

/** Merges the records, takes over the settings and stores `games`. Says whether all was saved. */
export async function importBackup(
  store: GameStore,
  backup: Backup,
  games: readonly BackupGame[],
): Promise<boolean> {
  await store.recordsLedger.edit((records) => mergeRecords(records, backup.records));
  await store.settingsLedger.edit(() => backup.settings);
  let isSaved = true;
  // Oldest first, so that Continue leads to the same game as on the other device.
  for (const { mode, game } of [...games].reverse()) {
    const slot = await store.shelf.open(mode, variantOf(mode, game));
    await slot.save(game.id, game.position);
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
