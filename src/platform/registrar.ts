import { Workbox, messageSW } from 'workbox-window';
import type { OfflineStatus } from '../store/platform';
import { logError } from './log';

/** Registers the service worker, follows each new one, and asks it whether its cache is whole. */
export class Registrar {
  registration: ServiceWorkerRegistration | undefined;
  private workbox: Workbox | undefined;
  private isRegistering = false;

  constructor(private readonly onChange: () => void) {}

  /** Once it is registered, this looks for a new release. */
  async register(): Promise<void> {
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
    this.onChange();
  }

  /** Undefined while a worker is on its way. */
  async status(): Promise<OfflineStatus | undefined> {
    const { active, installing, waiting } = this.registration ?? {};
    if (active?.state === 'activated') {
      const isComplete: unknown = await messageSW(active, { type: 'CHECK_CACHE' });
      return isComplete === true ? 'ready' : 'incomplete';
    }
    return active || installing || waiting || this.isRegistering ? undefined : 'incomplete';
  }

  skipWaiting(): void {
    this.workbox?.messageSkipWaiting();
  }

  private async registerAfresh(): Promise<void> {
    this.workbox = new Workbox('sw.js');
    const registration = await this.workbox.register({ immediate: true });
    this.registration = registration;
    if (!registration) return;
    // Workbox stops reporting after one update, so each new worker is followed from here.
    const follow = (): void => {
      for (const worker of [registration.installing, registration.waiting, registration.active]) {
        if (worker) worker.onstatechange = this.onChange;
      }
    };
    registration.onupdatefound = follow;
    follow();
  }
}
