import { msg } from '@lit/localize';
import { THEMED_SETS } from '../core/pictures';
import { loadPictures } from './base/pictures';
import { store } from './base/store';
import { type View, loadAllScreens, messageView } from './routes';

/** The first screen has the network and the processor to itself for this long. */
const HEAD_START_MS = 1000;
const RELOADED_KEY = 'lianliankan-reloaded';

/**
 * Caches the app, and loads the rest of it into this page: once a new release has taken over,
 * this one's files are gone.
 */
export function prepareForOffline(): void {
  const { offline, adviser, storage } = store.platform;
  setTimeout(() => {
    offline.start();
    adviser.warmUp();
    if (store.settings.sound) store.platform.playNotes([]);
    void Promise.all(THEMED_SETS.map(loadPictures)).then(loadAllScreens);
  }, HEAD_START_MS);

  // Asked once there is something to keep, because some browsers put the question to the player.
  const stop = store.changed.listen(() => {
    if (store.settings.isNewcomer && store.records.recent.length === 0) return;
    storage.askToPersist();
    stop();
  });
}

/** A screen's code could not be fetched. Saves and reloads once; after that, says so. */
export async function recoverFromMissingCode(): Promise<View> {
  // Without a cached page, reloading offline would trade the game for the browser's error page.
  const canReload = await fetch('./', { cache: 'no-store' }).then(
    (response) => response.ok,
    () => false,
  );
  if (canReload && (await store.vault.settle()) && isFirstReload()) location.reload();
  return messageView(() =>
    msg('This part of the game has not been downloaded yet. Go online and try again.'),
  );
}

function isFirstReload(): boolean {
  const attempt = `${import.meta.url} ${location.hash}`;
  try {
    const isFirst = sessionStorage.getItem(RELOADED_KEY) !== attempt;
    sessionStorage.setItem(RELOADED_KEY, attempt);
    return isFirst;
  } catch {
    return false;
  }
}
