// Once WebKit's storage process has died, only a reload brings IndexedDB back. The journal
// takes what is unsaved across that reload.

import type { GameStore } from '../../../store/game-store';
import { canLoadAgain } from './missing-code';

const RELOADED_KEY = 'lianliankan:reloaded-at';
/** Storage that dies again sooner than this was not cured by the reload. */
const RELOAD_GAP_MS = 60 * 60_000;

/** Reloads unasked, if that may bring storage back and can cost nothing. */
export async function reloadIfSafe(store: GameStore, isAtRest: () => boolean): Promise<void> {
  const isDue = (): boolean =>
    store.sync.isDead && store.sync.hasWorked && isAtRest() && !store.platform.presence.isHidden();
  try {
    if (!isDue() || hasJustReloaded() || !(await canLoadAgain()) || !isDue()) return;
    leaveUnsaved(store);
    location.reload();
  } catch (error) {
    store.platform.logError(error);
  }
}

/** Reloads because the player has asked to, with what is unsaved if there is room for it. */
export function reloadNow(store: GameStore): void {
  try {
    leaveUnsaved(store);
  } catch (error) {
    store.platform.logError(error);
  }
  location.reload();
}

function hasJustReloaded(): boolean {
  const reloadedAt = sessionStorage.getItem(RELOADED_KEY);
  return reloadedAt !== null && Math.abs(Date.now() - Number(reloadedAt)) < RELOAD_GAP_MS;
}

/** Throws unless the progress and the time of the reload were both kept. */
function leaveUnsaved({ journal }: GameStore): void {
  if (!journal.write()) throw new Error('The progress was not kept');
  sessionStorage.setItem(RELOADED_KEY, String(Date.now()));
  if (!hasJustReloaded()) throw new Error('The reload was not noted');
}
