import type { GameStore } from '../../store/game-store';
import { MENU, currentAddress } from '../kit/navigation';
import { languageFile, languageLoaded } from '../kit/words/locale';
import { startOffer } from '../pages/menu/hero';
import type { App } from '../pages/mode-entry';
import { viewFor } from './routes';

/** The first screens have the network and the processor to themselves for this long. */
const HEAD_START_MS = 1000;

/** Does the work that can wait until the first screen is shown. */
export async function preload(app: App): Promise<void> {
  const { store, thinker } = app;
  const { offline, logError } = store.platform;
  persistFirstProgress(store);
  if (currentAddress() === MENU) await viewFor(startOffer(app).address, app).catch(logError);
  setTimeout(() => {
    offline.prepare(languageFile());
    languageLoaded.listen(() => offline.prepare(languageFile()));
    thinker.preload();
    followSoundSetting(store);
  }, HEAD_START_MS);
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
