import { THEMED_SETS } from '../core/pictures';
import { loadPictures } from './base/pictures';
import { store } from './base/store';
import { loadAllScreens } from './routes';

/** The first screen has the network and the processor to itself for this long. */
const HEAD_START_MS = 1000;

/** Does the work that can wait until the first screen stands. */
export function warmUp(): void {
  const { offline, adviser } = store.platform;
  setTimeout(() => {
    offline.start();
    adviser.warmUp();
    if (store.settings.sound) store.platform.playNotes([]);
    // Into this page, because this release's files are gone once a new one has taken over.
    void Promise.all(THEMED_SETS.map(loadPictures)).then(loadAllScreens);
  }, HEAD_START_MS);
  persistFirstProgress();
}

/** Asks once, and only with something to keep: some browsers put the question to the player. */
function persistFirstProgress(): void {
  const hasProgress = (): boolean => !store.settings.isNewcomer || store.records.recent.length > 0;
  if (hasProgress()) return;
  const stop = store.changed.listen(() => {
    if (!hasProgress()) return;
    store.platform.storage.askToPersist();
    stop();
  });
}
