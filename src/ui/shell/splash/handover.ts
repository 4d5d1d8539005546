// The app's side of the splash: it takes over from this one, and leaves a note for the next.

import { msg } from '@lit/localize';
import { groundOf } from '../../album/postcards/landscape';
import type { Tap } from '../../input/double-taps';
import { playNow } from '../../kit/launch';
import { MENU, correctAddress, goTo } from '../../kit/navigation';
import { language, languageLoaded } from '../../kit/words/locale';
import { menuLandscape, startOffer } from '../../pages/menu/hero';
import type { App } from '../../pages/mode-entry';
import { writeNote } from './note';

/** Keeps the writing off the path of a tap. */
const NOTE_DELAY_MS = 500;

/** Does what the menu's first button does, if the splash's was pressed. Its note may be stale. */
export function followSplashPress(app: App): void {
  if (!document.querySelector('#splash [aria-busy]')) return;
  correctAddress(MENU);
  playNow(startOffer(app).address, goTo);
}

/** A tap that came before the app did. If it is half of a double tap, the board must know. */
export function splashTap(): Tap | undefined {
  const control = document.querySelector<HTMLElement>('#splash [data-tap]');
  const [x = 0, y = 0, time = 0] = control?.dataset.tap?.split(',').map(Number) ?? [];
  return control ? { control, at: { x, y }, time, repeats: false } : undefined;
}

export function removeSplash(): void {
  document.querySelector('#splash')?.remove();
}

export function keepSplashNote(app: App): void {
  const { store } = app;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const { theme, isEasyOnEyes } = store.settings;
    const landscape = menuLandscape(app);
    const colours = landscape && [...landscape.sky, groundOf(landscape)];
    try {
      writeNote({
        ...startOffer(app),
        language: language(),
        title: msg('Lianliankan'),
        picture: colours ? `linear-gradient(${colours.join()})` : '',
        theme,
        isEasyOnEyes,
      });
    } catch (error) {
      store.platform.logError(error);
    }
  };
  const writeSoon = (): void => void (timer ??= setTimeout(write, NOTE_DELAY_MS));
  store.changed.listen(writeSoon);
  store.platform.presence.left.listen(write);
  languageLoaded.listen(writeSoon);
  writeSoon();
}
