import type { Platform } from '../store/platform';
import { IndexedDbStorage } from './indexed-db';
import { BrowserInstaller } from './installer';
import { OfflineCache } from './offline';
import { watchPresence } from './presence';
import { WorkerAdviser } from './remote-adviser';
import { playNotes } from './sound';

export function browserPlatform(): Platform {
  const presence = watchPresence();
  return {
    storage: new IndexedDbStorage(),
    presence,
    offline: new OfflineCache(presence),
    installer: new BrowserInstaller(),
    adviser: new WorkerAdviser(),
    random: Math.random,
    now: () => performance.now(),
    playNotes,
    vibrate: 'vibrate' in navigator ? (pattern) => navigator.vibrate([...pattern]) : undefined,
  };
}
