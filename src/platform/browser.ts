import type { Platform } from '../store/platform';
import { deviceClock } from './clock';
import { IndexedDbStorage } from './indexed-db';
import { BrowserInstaller } from './installer';
import { logError } from './log';
import { OfflineCache } from './offline';
import { watchPresence } from './presence';
import { playNotes, wakeSound } from './sound';

export function browserPlatform(): Platform {
  const presence = watchPresence();
  // Snake makes its sounds between taps, when they could not wake the device.
  window.addEventListener('pointerup', wakeSound, true);
  return {
    storage: new IndexedDbStorage(),
    presence,
    offline: new OfflineCache(presence),
    installer: new BrowserInstaller(),
    random: Math.random,
    clock: deviceClock,
    logError,
    playNotes,
    vibrate: 'vibrate' in navigator ? (pattern) => navigator.vibrate([...pattern]) : undefined,
  };
}
