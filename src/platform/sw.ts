import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { logError } from './log';

/** The little of a service worker's scope that is used here; the DOM's types rule out the rest. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: Message) => void): void;
};

interface Message extends MessageEvent<{ type?: string } | null> {
  waitUntil(promise: Promise<unknown>): void;
}

const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
// Chat apps add their own parameters to shared links.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
clientsClaim();

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type === 'CHECK_CACHE') {
    const checking = refill().catch(logError);
    event.waitUntil(
      checking.then((isComplete) => event.ports[0]?.postMessage(isComplete === true)),
    );
  }
});

/** Fetches what the cache has lost, which Workbox never does. Returns whether it is complete. */
async function refill(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
  // Files with a hash in their name go first. If the server has moved on they are gone, and the
  // page of a newer release never enters this release's cache.
  missing.sort(([aUrl, aKey], [bUrl, bKey]) => Number(aUrl !== aKey) - Number(bUrl !== bKey));
  for (const [url, key] of missing) {
    const response = await fetch(url, { cache: 'reload' });
    if (!response.ok) return false;
    // Copied, because a browser refuses to open a page from a response that was redirected.
    await cache.put(key, new Response(await response.blob(), response));
  }
  return true;
}
