import type { Workbox } from 'workbox-window';
import type { Offline, OfflineStatus, Presence } from '../store/platform';
import { Signal } from '../core/signal';
import { logError } from './log';

/** Registers the service worker, checks its cache, and holds updates back until asked. */
export class OfflineCache implements Offline {
  readonly changed = new Signal();
  status: OfflineStatus = 'serviceWorker' in navigator ? 'unknown' : 'unsupported';
  private workbox: Workbox | undefined;
  private registration: ServiceWorkerRegistration | undefined;
  /** The worker of the release that this page came from. */
  private ownWorker: ServiceWorker | undefined;
  private isRegistering = false;
  /** A worker from an earlier visit can take this page over before then. */
  private hasTriedToRegister = false;

  constructor(private readonly presence: Presence) {
    if (this.status === 'unsupported') return;
    this.ownWorker = navigator.serviceWorker.controller ?? undefined;
    navigator.serviceWorker.addEventListener('controllerchange', () => void this.inspect());
  }

  get hasUpdate(): boolean {
    return this.isOutdated || Boolean(this.registration?.active && this.registration.waiting);
  }

  start(): void {
    if (this.status === 'unsupported') return;
    void this.register();
    // A resumed app is not loaded again, so it would never look for a new release by itself.
    this.presence.returned.listen(() => void this.register());
    window.addEventListener('online', () => void this.register());
  }

  applyUpdate(): void {
    if (this.isOutdated) location.reload();
    else this.workbox?.messageSkipWaiting();
  }

  /** A newer release has taken over, at the wish of this tab or another. */
  private get isOutdated(): boolean {
    return this.ownWorker?.state === 'redundant' && Boolean(navigator.serviceWorker.controller);
  }

  private async register(): Promise<void> {
    if (this.isRegistering) return;
    this.isRegistering = true;
    try {
      if (this.registration?.active) await this.registration.update();
      else await this.registerAfresh();
    } catch (error) {
      // Without a network the check for updates fails, and the cached release carries on.
      logError(error);
    }
    this.isRegistering = false;
    this.hasTriedToRegister = true;
    await this.inspect();
  }

  private async registerAfresh(): Promise<void> {
    const { Workbox } = await import('workbox-window');
    this.workbox = new Workbox('sw.js');
    const registration = await this.workbox.register({ immediate: true });
    this.registration = registration;
    // Workbox stops reporting after one update, so each new worker is followed from here.
    const follow = (): void => {
      for (const worker of [
        registration?.installing,
        registration?.waiting,
        registration?.active,
      ]) {
        if (worker) worker.onstatechange = () => void this.inspect();
      }
    };
    if (registration) registration.onupdatefound = follow;
    follow();
  }

  private async inspect(): Promise<void> {
    const { active, installing, waiting } = this.registration ?? {};
    this.ownWorker ??= active ?? undefined;
    if (active?.state === 'activated') {
      const { messageSW } = await import('workbox-window');
      const isComplete: unknown = await messageSW(active, { type: 'CHECK_CACHE' });
      this.status = isComplete === true ? 'ready' : 'incomplete';
    } else if (!active && !installing && !waiting) {
      if (this.hasTriedToRegister && !this.isRegistering) this.status = 'incomplete';
    }
    this.changed.emit();
  }
}
