// Once WebKit's storage process has died, only a reload brings IndexedDB back. This takes what is
// unsaved across that reload.

import type { Mode } from '../../../core/mode';
import type { GameStore } from '../../../store/game-store';
import { collectUnsaved, restoreUnsaved } from '../../../store/unsaved';
import { CARRIED_KEY, carriedText } from './carried';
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

/** Takes up what the page before left. It stays there until it is stored, for another reload. */
export async function takeUpCarried(
  store: GameStore,
  loadMode: (id: string) => Promise<Mode | undefined>,
): Promise<void> {
  await restoreUnsaved(store, JSON.parse(carriedText() ?? 'null'), loadMode);
  const dropIfStored = async (): Promise<void> => {
    if (!(await store.sync.settle())) return;
    stop();
    sessionStorage.removeItem(CARRIED_KEY);
  };
  const stop = store.sync.changed.listen(() => void dropIfStored());
  void dropIfStored();
}

function hasJustReloaded(): boolean {
  const reloadedAt = sessionStorage.getItem(RELOADED_KEY);
  return reloadedAt !== null && Math.abs(Date.now() - Number(reloadedAt)) < RELOAD_GAP_MS;
}

/** Throws unless it was all kept. A browser whose storage is dying may drop a write in silence. */
function leaveUnsaved(store: GameStore): void {
  const text = JSON.stringify(collectUnsaved(store));
  sessionStorage.setItem(CARRIED_KEY, text);
  sessionStorage.setItem(RELOADED_KEY, String(Date.now()));
  if (carriedText() !== text || !hasJustReloaded()) throw new Error('The progress was not kept');
}
