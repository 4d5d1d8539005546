import type { Platform } from '../store/platform';
import { deviceClock } from './clock';
import { IndexedDbStorage } from './indexed-db';
import { BrowserInstaller } from './installer';
import { logError } from './log';
import { OfflineCache } from './offline';
import { watchPresence } from './presence';
import { roomServer } from './room-server';
import { WebAudioSpeaker } from './sound';
import { keepScreenOn } from './wake-lock';

export function browserPlatform(): Platform {
  const presence = watchPresence();
  const storage = new IndexedDbStorage();
  return {
    storage,
    presence,
    offline: new OfflineCache(presence),
    // Chrome seldom grants it to a newcomer, but does to an installed app.
    installer: new BrowserInstaller(() => storage.askToPersist()),
    speaker: new WebAudioSpeaker(presence),
    roomServer,
    darkroom: async () => (await import('./darkroom')).darkroom,
    receiveFiles: (receive) =>
      void import('./inbox').then((inbox) => inbox.receiveFiles(receive)).catch(logError),
    random: Math.random,
    clock: deviceClock,
    logError,
    keepScreenOn,
    vibrate: canVibrate() ? (pattern) => navigator.vibrate([...pattern]) : undefined,
  };
}

/** Firefox, and Chrome on a computer, have a `vibrate` that does nothing. */
function canVibrate(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return 'vibrate' in navigator && maxTouchPoints > 0 && !userAgent.includes('Firefox');
}
