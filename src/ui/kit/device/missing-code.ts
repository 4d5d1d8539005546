import { msg } from '@lit/localize';
import type { GameStore } from '../../../store/game-store';

const RELOADED_KEY = 'lianliankan-reloaded';

export function missingCodeMessage(): string {
  return msg('This part of the game has not been downloaded yet. Go online and try again.');
}

/** Some code could not be fetched. Saves and reloads, once, in case a new release has it. */
export async function reloadForMissingCode(store: GameStore, cause: unknown): Promise<void> {
  store.platform.logError(cause);
  if ((await canLoadAgain()) && (await store.sync.settle()) && isFirstReload()) location.reload();
}

/** Without a cached page, reloading offline would trade the game for the browser's error page. */
export function canLoadAgain(): Promise<boolean> {
  return fetch('./', { cache: 'no-store' }).then(
    (response) => response.ok,
    () => false,
  );
}

function isFirstReload(): boolean {
  const attempt = `${import.meta.url} ${location.hash}`;
  try {
    const isFirst = sessionStorage.getItem(RELOADED_KEY) !== attempt;
    sessionStorage.setItem(RELOADED_KEY, attempt);
    return isFirst;
  } catch {
    // With nowhere to note the reload, it could repeat for ever.
    return false;
  }
}
