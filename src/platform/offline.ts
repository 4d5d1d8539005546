import type { Offline, OfflineStatus, Presence } from '../store/platform';
import { Signal } from '../core/signal';
import { logError } from './log';
import type { Registrar } from './registrar';

/** Knows whether the app works offline, and holds updates back until asked. */
export class OfflineCache implements Offline {
  readonly changed = new Signal();
  status: OfflineStatus = 'serviceWorker' in navigator ? 'unknown' : 'unsupported';
  private registrar: Registrar | undefined;
  /** The worker of the release that this page came from. */
  private ownWorker: ServiceWorker | undefined;

  constructor(private readonly presence: Presence) {
    if (this.status === 'unsupported') return;
    this.ownWorker = navigator.serviceWorker.controller ?? undefined;
    navigator.serviceWorker.addEventListener('controllerchange', () => void this.inspect());
  }

  get hasUpdate(): boolean {
    const registration = this.registrar?.registration;
    return this.isOutdated || Boolean(registration?.active && registration.waiting);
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
    else this.registrar?.skipWaiting();
  }

  /** A newer release has taken over, at the wish of this tab or another. */
  private get isOutdated(): boolean {
    return this.ownWorker?.state === 'redundant' && Boolean(navigator.serviceWorker.controller);
  }

  private async register(): Promise<void> {
    try {
      const { Registrar } = await import('./registrar');
      await (this.registrar ??= new Registrar(() => void this.inspect())).register();
    } catch (error) {
      logError(error);
      this.status = 'incomplete';
      this.changed.emit();
    }
  }

  private async inspect(): Promise<void> {
    this.ownWorker ??= this.registrar?.registration?.active ?? undefined;
    this.status = (await this.registrar?.status()) ?? this.status;
    this.changed.emit();
  }
}
