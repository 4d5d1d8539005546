import { Signal } from '../../../core/signal';

/** What screen readers should say next. The shell's live region listens. */
export const announcements = new Signal<string>();

export function announce(text: string): void {
  announcements.emit(text);
}
