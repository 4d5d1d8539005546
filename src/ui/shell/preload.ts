import { PICTURE_FILES } from '../../core/pictures';
import type { GameStore } from '../../store/game-store';
import type { Services } from '../base/context';
import { loadPictures } from '../base/pictures';
import { routesOf } from './routes';

/** The first screen has the network and the processor to itself for this long. */
const HEAD_START_MS = 1000;

/** Does the work that can wait until the first screen is shown. */
export function preload(services: Services): void {
  const { store, adviser } = services;
  setTimeout(() => {
    store.platform.offline.start();
    adviser.preload();
    followSoundSetting(store);
    void loadEverything(services);
  }, HEAD_START_MS);
  persistFirstProgress(store);
}

/** Into this page, because this release's files are gone once a new one has taken over. */
async function loadEverything(services: Services): Promise<void> {
  const { logError } = services.store.platform;
  const loaders = [
    // No game can pause or end without these.
    () => import('../play/game-sheets'),
    ...routesOf(services.modes).map((route) => () => route.load?.(services)),
    () => Promise.all(PICTURE_FILES.map((file) => loadPictures(file, logError))),
    ...services.modes.map((mode) => async () => (await mode.presentation(services)).sheets()),
    async () => (await import('../board/painter-link')).preparePainter(logError),
    () => import('../painter/painter'),
    () => import('../play/play-screen'),
    () => import('./clean-address'),
    () => import('../kit/reload-button'),
    () => import('../play/background-sheet'),
    () => import('../link/coach'),
    () => import('../link/watch-screen'),
    () => import('../link/challenge-sheet'),
  ];
  // One at a time, so that a game in play keeps its frames.
  for (const load of loaders) await load()?.catch(logError);
}

function followSoundSetting(store: GameStore): void {
  const follow = (): void => store.platform.speaker.setOn(store.settings.sound);
  store.storedSettings.changed.listen(follow);
  follow();
}

/** Asks once, and only with something to keep: some browsers put the question to the player. */
function persistFirstProgress(store: GameStore): void {
  const hasProgress = (): boolean => !store.settings.isNewcomer || store.records.recent.length > 0;
  if (hasProgress()) return;
  const stop = store.changed.listen(() => {
    if (!hasProgress()) return;
    store.platform.storage.askToPersist();
    stop();
  });
}
