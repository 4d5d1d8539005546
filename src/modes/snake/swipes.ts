import type { Direction } from '../../games/snake/field';

const SWIPE_PX = 18;

/**
 * Reads directions from the strokes that begin on an element, but not on its buttons. One stroke
 * can make several turns, and a second finger does not disturb the first.
 */
export function listenForSwipes(element: HTMLElement, steer: (direction: Direction) => void): void {
  /** Where each pointer was at its last turn. */
  const anchors = new Map<number, PointerEvent>();

  element.addEventListener('pointerdown', (event) => {
    const isOnButton = event.composedPath().some((each) => each instanceof HTMLButtonElement);
    if (!isOnButton) anchors.set(event.pointerId, event);
  });

  element.addEventListener('pointermove', (event) => {
    const anchor = anchors.get(event.pointerId);
    if (!anchor) return;
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    anchors.set(event.pointerId, event);
    steer(directionOf(dx, dy));
  });

  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(type, (event) => anchors.delete(event.pointerId));
  }
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}
