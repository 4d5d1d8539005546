import { CATALOG_PREFIX } from '../locales/catalog';
import { SHARE_ACTION, keepShared } from './inbox';
import { logError } from './log';
import type { CacheNews, PageMessage } from './offline-messages';
import { type BuiltFile, ReleaseCache } from './release-cache';

interface Extendable {
  waitUntil(promise: Promise<unknown>): void;
}

/** The little of a service worker's scope that is used here; the DOM's types rule out the rest. */
declare const self: {
  readonly __WB_MANIFEST: BuiltFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  oninstall: (event: Extendable) => void;
  onactivate: (event: Extendable) => void;
  onmessage: (event: Extendable & MessageEvent<PageMessage | null>) => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
};

/** Each report redraws the page, where a game may be in play. */
const PROGRESS_STEPS = 25;

const { registration } = self;
const cache = new ReleaseCache(self.__WB_MANIFEST, registration.scope);
const allButLanguages = cache.urls.filter((url) => !url.includes(`/assets/${CATALOG_PREFIX}`));

// An update must be whole before it takes over. A first install leaves the filling to `check`,
// because Chrome lets a worker that is installing fetch only three files at once.
self.oninstall = (event) => event.waitUntil(cache.fill(registration.active ? cache.urls : []));

self.onactivate = (event) => event.waitUntil(self.clients.claim());

self.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(registration.scope)) {
    event.respondWith(cache.answer(event.request));
  } else if (method === 'POST' && url === registration.scope + SHARE_ACTION) {
    event.respondWith(keepShared(event.request, registration.scope));
  }
};

self.onmessage = (event) => {
  const { data, ports } = event;
  if (data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (data?.type === 'CHECK_CACHE') event.waitUntil(check(data, ports[0]).catch(logError));
};

/** Fetches what the cache lacks or has lost, and answers as soon as the player has all they need. */
async function check(
  { languageFile, isCurrent }: { languageFile?: string; isCurrent?: boolean },
  port: MessagePort | undefined,
): Promise<void> {
  const needed = [...allButLanguages, ...cache.urls.filter((url) => url === languageFile)];
  let last: CacheNews | undefined;
  const tell = (news: CacheNews): void => {
    if (news !== last) port?.postMessage((last = news));
  };
  try {
    await cache.fill(needed, (share) => tell(Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS));
    tell(true);
  } catch (error) {
    tell(false);
    throw error;
  }
  await cache.fill(cache.urls);
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = clients.filter(({ url }) => url.startsWith(registration.scope));
  const isAlone = isCurrent && pages.length === 1;
  if (isAlone && !registration.installing && !registration.waiting) await cache.dropOtherReleases();
}
