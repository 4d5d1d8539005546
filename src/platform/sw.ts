import { CATALOG_PREFIX } from '../locales/catalog';
import { logError } from './log';
import type { PageMessage, Progress } from './offline-messages';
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
    matchAll(options: object): Promise<{ url: string; postMessage(news: Progress): void }[]>;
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
let reported = 0;

// An update must be whole before it takes over. A first install lets the languages follow.
self.oninstall = (event) =>
  event.waitUntil(
    cache.fill(registration.active ? cache.urls : allButLanguages, 'default', report),
  );

self.onactivate = (event) => event.waitUntil(self.clients.claim());

self.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(registration.scope)) {
    event.respondWith(cache.answer(event.request));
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
  try {
    await cache.fill(needed, 'no-cache', report);
    port?.postMessage(true);
  } catch (error) {
    port?.postMessage(false);
    throw error;
  }
  await cache.fill(cache.urls, 'default');
  const isAlone = isCurrent && (await pages()).length === 1;
  if (isAlone && !registration.installing && !registration.waiting) await cache.dropOtherReleases();
}

async function pages(): ReturnType<typeof self.clients.matchAll> {
  const all = await self.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(registration.scope));
}

function report(share: number): void {
  const progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
  if (progress === reported || progress === 1) return;
  reported = progress;
  void pages().then((open) => open.forEach((page) => page.postMessage({ progress })));
}
