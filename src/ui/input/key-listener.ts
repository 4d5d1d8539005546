import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Hears the keys wherever the focus is, while an element is on the page. */
export class KeyListener implements ReactiveController {
  constructor(
    host: ReactiveControllerHost,
    private readonly onKey: (event: KeyboardEvent) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener('keydown', this.onKey);
  }

  hostDisconnected(): void {
    window.removeEventListener('keydown', this.onKey);
  }
}

/** With one of these held, a key or a click is meant for the browser or the system. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent | MouseEvent): boolean =>
  ctrlKey || metaKey || altKey;

/**
 * A key's capital letter or digit. A Russian or Thai keyboard types no Latin letters, and a French
 * one no digits without Shift, so there the key's place decides.
 */
export const keyName = ({ key, code }: KeyboardEvent): string =>
  key > '~' || code.startsWith('Digit') ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase();
