import { isOver } from '../core/match-rules';
import type { Mode } from '../core/mode';
import { hasBegun } from '../core/scoring';
import { withTravelling } from './counts';
import type { Backup, BackupGame } from './formats/backup';
import { mergeMadeBoards, newIn } from './formats/made-boards';
import type { Records } from './formats/records';
import { mergeTapes } from './formats/tapes';
import type { GameStore } from './game-store';
import { madeBoardsOf } from './made-boards';
import { mergeRecords } from './merge-records';
import { hasCounted } from './records';
import { type LoadedGame, decodeGame, slotName, variantOf } from './formats/saved-game';
import { GAME } from './keys';
import { decideOpening } from './opening';
import { recordAbandoned, recordSoFar } from './results';
import { settingsIn } from './settings';
import { tapesOf } from './tapes';

/** What importing one of a backup's games would do. */
export interface IncomingGame extends BackupGame {
  /** What its slot holds: another game that has been played, or this one at another point. */
  readonly wouldReplace: LoadedGame | undefined;
}

export async function collectBackup(store: GameStore, modes: readonly Mode[]): Promise<Backup> {
  await store.refresh();
  const games: BackupGame[] = [];
  for (const { mode, variant } of await placesToLook(store, modes)) {
    const { unfinished: game } = await store.savedGames.open(mode, variant);
    // A level that was only looked at is the same on any phone.
    if (game && (!mode.slotPerVariant || hasBegun(mode, game.position))) games.push({ mode, game });
  }

  await store.storedRecords.edit((records) => withGamesTravelling(records, games));
  const [settings, records] = [store.storedSettings.value, store.records];
  const { value: made } = await madeBoardsOf(store);
  const { value: tapes } = await tapesOf(store);
  return { exportedAt: new Date().toISOString(), settings, records, made, tapes, games };
}

function withGamesTravelling(records: Records, games: readonly BackupGame[]): Records {
  const ids = games.map(({ game }) => game.id).filter((id) => !hasCounted(records, id));
  return { ...records, counts: withTravelling(records.counts, ids) };
}

/** The bookmarks give the order. The saves themselves follow, in case a bookmark is damaged. */
async function placesToLook(
  { savedGames, sync }: GameStore,
  modes: readonly Mode[],
): Promise<{ mode: Mode; variant: string }[]> {
  const saves = (await sync.deadline.inTime(() => sync.storage.valuesWithPrefix(GAME))) ?? [];
  const marked = savedGames.bookmarks.flatMap((bookmark) =>
    modes.filter(({ id }) => id === bookmark.mode).map((mode) => ({ ...bookmark, mode })),
  );
  const stored = modes.flatMap((mode) =>
    saves
      .map((save) => decodeGame(mode, save))
      .filter((game) => typeof game !== 'string')
      .filter((game) => !isOver(mode, game.position))
      .map((game) => ({ mode, variant: variantOf(mode, game) })),
  );
  const places = [...marked, ...stored];
  return [...new Map(places.map((place) => [slotName(place.mode, place.variant), place])).values()];
}

/** The backup's games, but for those that are here already or have since been finished. */
export async function planImport(store: GameStore, backup: Backup): Promise<IncomingGame[]> {
  const incoming: IncomingGame[] = [];
  for (const { mode, game } of backup.games) {
    const slot = await store.savedGames.open(mode, variantOf(mode, game));
    const isFinished =
      hasCounted(store.records, game.id) || (slot.game?.id === game.id && !slot.unfinished);
    const opening = decideOpening(slot, { game });
    if (isFinished || opening === 'resume') continue;
    incoming.push({
      mode,
      game,
      wouldReplace: opening === 'replace' ? slot.unfinished : undefined,
    });
  }
  return incoming;
}

const isName = (name: string): boolean => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name);

/** Merges the records, takes over the settings and stores the games. Says whether all was saved. */
export async function importBackup(
  store: GameStore,
  backup: Backup,
  incoming: readonly IncomingGame[],
): Promise<boolean> {
  // A backup of version 2 does not say that its games have travelled.
  await store.storedRecords.edit((records) =>
    withGamesTravelling(mergeRecords(records, backup.records), backup.games),
  );
  await store.storedSettings.edit((stored) => ({
    ...stored,
    ...backup.settings,
    name: [backup.settings, stored].map((each) => settingsIn(each).name).find(isName) ?? '',
    isNewcomer: [stored, backup.settings].every((each) => settingsIn(each).isNewcomer),
  }));
  const { tapes } = backup;
  if (tapes) await (await tapesOf(store)).edit((ours) => mergeTapes(ours, tapes));
  const shelf = await madeBoardsOf(store);
  if (backup.made.boards.length > 0) await shelf.edit((made) => mergeMadeBoards(made, backup.made));
  let isSaved = !shelf.isLocked && newIn(backup.made, shelf.value).length === 0;
  // Oldest first, so that Continue leads to the same game as on the other device.
  for (const { mode, game, wouldReplace } of [...incoming].reverse()) {
    const slot = await store.savedGames.open(mode, variantOf(mode, game));
    // The player was not asked about a game that a failed read hid, or that another tab has begun.
    const isFree = decideOpening(slot, { game }) === 'start';
    if (wouldReplace || isFree) {
      if (slot.game?.id === game.id) recordSoFar(store.storedRecords, mode, slot.game.position);
      else if (slot.game) recordAbandoned(store.storedRecords, mode, slot.game);
      await slot.save(game.id, game.position);
    }
    isSaved &&= !slot.isDirty && slot.game?.position === game.position;
  }
  await store.savedGames.refresh();
  return (await store.sync.settle()) && store.isSaved && isSaved;
}
