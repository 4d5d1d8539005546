import type { Presence } from '../store/platform';
import { Signal } from '../core/signal';

export function watchPresence(): Presence {
  const left = new Signal();
  const returned = new Signal();
  const cameOnline = new Signal();
  document.addEventListener('visibilitychange', () => (document.hidden ? left : returned).emit());
  // A call or the app switcher can cover the page without hiding it.
  window.addEventListener('blur', () => left.emit());
  window.addEventListener('pagehide', () => left.emit());
  document.addEventListener('freeze', () => left.emit());
  window.addEventListener('focus', () => returned.emit());
  window.addEventListener('online', () => cameOnline.emit());
  return { left, returned, cameOnline, isHidden: () => document.hidden };
}
