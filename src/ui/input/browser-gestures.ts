import type { LitElement } from 'lit';
import { isFromScreenReader } from './pointers';

/** iOS begins its swipe back and forward this near the sides of the screen. */
const EDGE_PX = 24;

/** Keeps the browser's edge swipe and long-press menu off a game. Sheets are left as they are. */
export function holdBackBrowserGestures(game: LitElement): void {
  let isScreenReader = false;
  const isOnGame = (event: Event): boolean => {
    const path = event.composedPath();
    const has = (selector: string): boolean =>
      path.some((each) => each instanceof Element && each.matches(selector));
    return has('.game') && !has('dialog');
  };

  game.addEventListener('pointerdown', (event) => (isScreenReader = isFromScreenReader(event)));
  game.addEventListener('contextmenu', (event) => isOnGame(event) && event.preventDefault());
  game.addEventListener(
    'touchstart',
    (event) => {
      const isAtEdge = Array.from(event.changedTouches).some(
        ({ clientX }) => Math.min(clientX, innerWidth - clientX) < EDGE_PX,
      );
      if (isAtEdge && event.cancelable && !isScreenReader && isOnGame(event))
        event.preventDefault();
    },
    { passive: false },
  );
}
