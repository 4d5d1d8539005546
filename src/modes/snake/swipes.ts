import type { Direction } from '../../games/snake/field';
import { isFromScreenReader, isPalm } from '../../ui/input/pointers';
import { type Point, distance } from '../../ui/input/presses';

const SWIPE_PX = 18;
/** A thumb that takes longer than this over that distance is only drifting. */
const SWIPE_MS = 400;
/** The cosine above which two strokes run along one line, as in a pinch or a two-finger scroll. */
const IN_LINE = 0.5;

interface Stroke {
  /** Where it was at its last turn, and since when it has been moving from there. */
  from: Point;
  since: number;
  at: Point;
  isGesture: boolean;
}

/**
 * Reads directions from the strokes that begin on an element, but not on its buttons. One stroke
 * can make several turns, and a finger that rests does not disturb it.
 */
export function listenForSwipes(element: HTMLElement, steer: (direction: Direction) => void): void {
  const strokes = new Map<number, Stroke>();

  const turnIfSwiped = (stroke: Stroke): void => {
    if (distance(stroke.from, stroke.at) < SWIPE_PX) return;
    for (const other of strokes.values()) {
      if (other !== stroke && moveAsOne(stroke, other)) stroke.isGesture = other.isGesture = true;
    }
    if (!stroke.isGesture) steer(directionOf(travelOf(stroke)));
    stroke.from = stroke.at;
  };

  element.addEventListener('pointerdown', (event) => {
    const isOnButton = event.composedPath().some((each) => each instanceof HTMLButtonElement);
    if (isOnButton || event.button !== 0 || isFromScreenReader(event) || isPalm(event)) return;
    for (const other of strokes.values()) other.from = other.at;
    strokes.set(event.pointerId, {
      from: event,
      since: event.timeStamp,
      at: event,
      isGesture: false,
    });
  });

  element.addEventListener('pointermove', (event) => {
    const stroke = strokes.get(event.pointerId);
    if (!stroke || isPalm(event)) return;
    if (stroke.from === stroke.at || event.timeStamp - stroke.since > SWIPE_MS) {
      [stroke.from, stroke.since] = [stroke.at, event.timeStamp];
    }
    stroke.at = event;
    // The other fingers' moves of this frame are still to come.
    if (strokes.size > 1) requestAnimationFrame(() => turnIfSwiped(stroke));
    else turnIfSwiped(stroke);
  });

  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(type, (event) => strokes.delete(event.pointerId));
  }
}

const travelOf = ({ from, at }: Stroke): Point => ({ x: at.x - from.x, y: at.y - from.y });

function moveAsOne(stroke: Stroke, other: Stroke): boolean {
  const [a, b] = [travelOf(stroke), travelOf(other)];
  const [length, otherLength] = [Math.hypot(a.x, a.y), Math.hypot(b.x, b.y)];
  const cosine = Math.abs(a.x * b.x + a.y * b.y) / (length * otherLength);
  return otherLength > SWIPE_PX / 2 && cosine > IN_LINE;
}

function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
