import type { InstallMethod, Installer } from '../store/platform';
import { Signal } from '../core/signal';
import { logError } from './log';

/** Chromium's `beforeinstallprompt`. Each event can prompt once. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const IN_APP_BROWSER = /MicroMessenger|FBAN|FBAV|Instagram|Line\/|; wv\)/;

export class BrowserInstaller implements Installer {
  readonly changed = new Signal();
  private offer: InstallOffer | undefined;

  /** `onInstalled` is called on installing, and at each launch of the installed app. */
  constructor(onInstalled: () => void) {
    window.addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner would cover the board.
      event.preventDefault();
      this.setOffer(event as InstallOffer);
    });
    window.addEventListener('appinstalled', () => {
      this.setOffer(undefined);
      onInstalled();
    });
    if (isInstalled()) onInstalled();
  }

  get method(): InstallMethod {
    if (isInstalled()) return 'none';
    if (!window.isSecureContext) return 'needs-https';
    if (IN_APP_BROWSER.test(navigator.userAgent) || !('serviceWorker' in navigator)) {
      return 'other-browser';
    }
    if (isIos()) return 'ios-steps';
    return this.offer ? 'prompt' : 'none';
  }

  prompt(): void {
    this.offer?.prompt().catch(logError);
    this.setOffer(undefined);
  }

  private setOffer(offer: InstallOffer | undefined): void {
    this.offer = offer;
    this.changed.emit();
  }
}

function isInstalled(): boolean {
  const isOnIosHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  return isOnIosHomeScreen || matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}
