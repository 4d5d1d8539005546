/** A built file. One whose name has no hash has a revision instead. */
export interface BuiltFile {
  readonly url: string;
  readonly revision: string | null;
}

/** Enough to keep a slow line busy through each file's round trip. */
const AT_ONCE = 8;

/**
 * One release's view of the cache that all releases share. Each version of a file has a key of its
 * own, so an update fetches only what has changed and disturbs nothing.
 */
export class ReleaseCache {
  /** Other copies of the game may live on this origin. */
  private readonly cacheName: string;
  private readonly keys: ReadonlyMap<string, string>;
  private readonly downloads = new Map<string, Promise<void>>();

  constructor(
    files: readonly BuiltFile[],
    private readonly scope: string,
  ) {
    this.cacheName = `lianliankan ${scope}`;
    this.keys = new Map(
      files.map(({ url, revision }) => [
        scope + url,
        scope + url + (revision ? `?${revision}` : ''),
      ]),
    );
  }

  get urls(): string[] {
    return [...this.keys.keys()];
  }

  /** It also finds the files of an earlier release, which a tab may still be playing. */
  async answer(request: Request): Promise<Response> {
    // Chat apps add their own parameters to shared links.
    const url = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
    const { cacheName } = this;
    return (await caches.match(this.keyOf(url), { cacheName })) ?? fetch(request);
  }

  /** Fetches those of the files that the cache lacks, and rejects if one cannot be had. */
  async fill(urls: readonly string[], onProgress?: (share: number) => void): Promise<void> {
    const cache = await caches.open(this.cacheName);
    const cached = new Set((await cache.keys()).map(({ url }) => url));
    const missing = urls.filter((url) => !cached.has(this.keyOf(url)));
    let left = missing.length;
    const fetchAll = (some: string[]): Promise<void> =>
      severalAtOnce(some, async (url) => {
        await this.download(cache, url);
        onProgress?.(1 - --left / urls.length);
      });
    // Files with a hash in their name go first. If the server has moved on they are gone, and the
    // page of a newer release never passes for this one's.
    const isHashed = (url: string): boolean => this.keyOf(url) === url;
    await fetchAll(missing.filter(isHashed));
    await fetchAll(missing.filter((url) => !isHashed(url)));
  }

  async dropOtherReleases(): Promise<void> {
    const others = (await caches.keys()).filter(
      (name) => name.endsWith(this.scope) && name !== this.cacheName,
    );
    await Promise.all(others.map((name) => caches.delete(name)));
    const cache = await caches.open(this.cacheName);
    const own = new Set(this.keys.values());
    const stale = (await cache.keys()).filter(({ url }) => !own.has(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
  }

  private keyOf(url: string): string {
    return this.keys.get(url) ?? url;
  }

  /** Two fills at once share each download. */
  private download(cache: Cache, url: string): Promise<void> {
    const store = async (): Promise<void> => {
      if (await cache.match(this.keyOf(url))) return;
      const response = await fetch(url, { cache: 'no-cache' });
      if (!response.ok) throw new Error(`${url} could not be fetched`);
      // Copied, because a browser refuses to open a page from a response that was redirected.
      await cache.put(this.keyOf(url), new Response(await response.blob(), response));
    };
    const download = this.downloads.get(url) ?? store().finally(() => this.downloads.delete(url));
    this.downloads.set(url, download);
    return download;
  }
}

/** Rejects with the first failure, once all that had begun have ended. */
async function severalAtOnce<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const item of queue) await work(item);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
