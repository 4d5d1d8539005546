import type { GameStore } from '../../store/game-store';
import type { Services } from '../kit/services';

/** The first screen has the network and the processor to itself for this long. */
const HEAD_START_MS = 1000;

/** Does the work that can wait until the first screen is shown. */
export function preload(services: Services): void {
  const { store, thinker } = services;
  setTimeout(() => {
    store.platform.offline.start();
    thinker.preload();
    followSoundSetting(store);
  }, HEAD_START_MS);
  persistFirstProgress(store);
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
