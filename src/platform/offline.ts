import { Signal } from '../core/signal';
import type { Offline, OfflineStatus, Presence } from '../store/platform';
import { logError } from './log';
import type { CacheNews, PageMessage } from './offline-messages';

/** Registers the service worker, knows whether the app works offline, and holds updates back. */
export class OfflineCache implements Offline {
  readonly changed = new Signal();
  status: OfflineStatus = 'unsupported';
  progress = 0;
  private registration: ServiceWorkerRegistration | undefined;
  /** The worker of the release that this page came from. */
  private ownWorker: ServiceWorker | undefined;
  private languageFile: string | undefined;
  private hasBegun = false;
  private isRegistering = false;

  constructor(private readonly presence: Presence) {
    if (!('serviceWorker' in navigator)) return;
    const { serviceWorker } = navigator;
    this.ownWorker = serviceWorker.controller ?? undefined;
    this.status = this.ownWorker ? 'unknown' : 'downloading';
    serviceWorker.addEventListener('controllerchange', this.inspect);
  }

  get hasUpdate(): boolean {
    return this.isOutdated || Boolean(this.registration?.active && this.registration.waiting);
  }

  prepare(languageFile: string | undefined): void {
    if (this.status === 'unsupported') return;
    const isAnotherLanguage = languageFile !== this.languageFile;
    this.languageFile = languageFile;
    if (this.hasBegun) return isAnotherLanguage ? this.inspect() : undefined;
    this.hasBegun = true;
    void this.register();
    // A resumed app is not loaded again, so it would never look for a new release by itself.
    this.presence.returned.listen(() => void this.register());
    this.presence.cameOnline.listen(() => void this.register());
  }

  applyUpdate(): void {
    if (this.isOutdated) location.reload();
    else this.registration?.waiting?.postMessage({ type: 'SKIP_WAITING' } satisfies PageMessage);
  }

  async updateNow(signal: AbortSignal): Promise<void> {
    const isCached = this.status !== 'unsupported';
    const registration = isCached && (await navigator.serviceWorker.getRegistration());
    if (registration) this.follow(await registration.update().then(() => registration));
    const goOn = (): void => {
      if (signal.aborted) return;
      if (this.hasUpdate) this.applyUpdate();
      else if (!this.registration?.installing) location.reload();
    };
    this.changed.listen(goOn);
    goOn();
  }

  /** A newer release has taken over, at the wish of this tab or another. */
  private get isOutdated(): boolean {
    return this.ownWorker?.state === 'redundant' && Boolean(navigator.serviceWorker.controller);
  }

  /** Once the worker is registered, this looks for a new release. */
  private async register(): Promise<void> {
    if (this.isRegistering) return;
    this.isRegistering = true;
    try {
      if (this.registration?.active) await this.registration.update();
      else this.follow(await navigator.serviceWorker.register('sw.js'));
    } catch (error) {
      // Without a network the check for updates fails, and the cached release carries on.
      logError(error);
    }
    this.isRegistering = false;
    this.inspect();
  }

  private follow(registration: ServiceWorkerRegistration): void {
    this.registration = registration;
    const followWorkers = (): void => {
      for (const worker of [registration.installing, registration.waiting, registration.active]) {
        if (worker) worker.onstatechange = this.inspect;
      }
    };
    registration.onupdatefound = followWorkers;
    followWorkers();
  }

  private readonly inspect = (): void => {
    const { active, installing, waiting } = this.registration ?? {};
    this.ownWorker ??= active ?? undefined;
    if (active?.state === 'activated') this.checkCache(active);
    const isOnItsWay = active ?? installing ?? waiting ?? (this.isRegistering || !this.hasBegun);
    this.report(isOnItsWay ? this.status : 'incomplete');
  };

  private checkCache(worker: ServiceWorker): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<CacheNews>) => {
      if (typeof data === 'number') {
        this.progress = data;
        // Firefox ends a worker that has had no event for a minute, even in the middle of its work.
        worker.postMessage(null);
        this.report('downloading');
      } else {
        port1.close();
        this.report(data ? 'ready' : 'incomplete');
      }
    };
    const { languageFile, isOutdated } = this;
    const message: PageMessage = { type: 'CHECK_CACHE', languageFile, isCurrent: !isOutdated };
    worker.postMessage(message, [port2]);
  }

  private report(status: OfflineStatus): void {
    this.status = status;
    this.changed.emit();
  }
}
