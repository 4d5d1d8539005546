import { type Tap, isSecondHalf } from './double-taps';
import { isShortcut } from './key-listener';
import { isFromScreenReader, isPalm } from './pointers';
import { type Point, Presses, distance } from './presses';
import { isGuarded, noteTouch } from './stray-taps';

/** How long after a touch its own `click` may still arrive. */
const CLICK_DELAY_MS = 700;
/** A tap may slide this far off its button. */
const SLOP_PX = 24;
const CONTROLS = 'button, a, label, summary';

/** A pointer that is down. */
interface Held {
  readonly control?: HTMLElement;
  readonly isOnCell?: boolean;
  /** Whether the browser's own `click` may stand. */
  keepsClick(): boolean;
}

const presses = new Presses();

/** A finger has become part of a gesture, and taps nothing when it lifts. */
export const cancelTap = (pointer: number): void => presses.cancel(pointer);

/**
 * Decides what every touch clicks. Browsers send no `click` for touches that overlap or slide a
 * little, so cells and tools, marked `data-quick`, are clicked from here: as the finger lifts, or
 * with `data-quick="down"` as it lands. So is any other control while a second finger is down.
 * Only those others are guarded, but the second half of a double tap on a button reaches no cell,
 * and no tool without `data-repeats`. Keyboards and screen readers keep their own `click`.
 */
export function listenForTaps(earlierTap?: Tap): void {
  const held = new Map<number, Held>();
  /** The latest tap, if it was on a button. A touch on nothing in between is a hand. */
  let buttonTap = earlierTap;
  let dropsClicksUntil = -Infinity;
  let lastOverlapAt = -Infinity;

  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, true);

  const rest = (pointer: number): void => {
    held.set(pointer, { keepsClick: () => false });
    presses.restOn(pointer);
  };

  const lift = (event: PointerEvent): void => {
    const { pointerId, timeStamp } = event;
    const pointer = held.get(pointerId);
    if (pointer?.keepsClick() === false) dropsClicksUntil = timeStamp + CLICK_DELAY_MS;
    if (pointer?.control) buttonTap = pointer.isOnCell ? undefined : tapOn(pointer.control, event);
    held.delete(pointerId);
    presses.up(pointerId, event, timeStamp);
  };

  on('pointerdown', (event) => {
    const { pointerId, pointerType, timeStamp: downAt } = event;
    dropsClicksUntil = -Infinity;
    // The first of its kind is alone, so any other has lifted unheard.
    if (event.isPrimary) presses.cancelAll(pointerType);
    if (isFromScreenReader(event) || event.button !== 0 || isShortcut(event)) return;
    const control = event
      .composedPath()
      .find((each): each is HTMLElement => each instanceof HTMLElement && each.matches(CONTROLS));
    const quick = control?.dataset.quick;
    const isQuick = quick !== undefined;
    const board = control?.closest('[role=grid]') ?? undefined;
    const isEcho =
      isQuick && control && buttonTap && isSecondHalf(buttonTap, tapOn(control, event));
    if (presses.count > 0) lastOverlapAt = downAt;
    const overlaps = (): boolean => lastOverlapAt >= downAt;
    presses.down(pointerId, event, {
      pointerType,
      board,
      downAt,
      isOn: (point) => (isQuick ? isNear(control, point) : distance(event, point) < SLOP_PX),
      tap() {
        if (isQuick ? quick !== 'down' : overlaps() && !isGuarded(downAt)) control?.click();
      },
    });
    if (isPalm(event)) return rest(pointerId);
    noteTouch(board ? undefined : control?.getBoundingClientRect());
    if (isEcho) {
      buttonTap = undefined;
      return rest(pointerId);
    }
    held.set(pointerId, {
      control,
      isOnCell: board !== undefined,
      keepsClick: () => !isQuick && !overlaps() && !isGuarded(downAt),
    });
    if (quick === 'down') control?.click();
  });
  on('pointermove', (event) => {
    const { pointerId, pointerType, buttons } = event;
    if (!held.has(pointerId)) return;
    // With another of its buttons down, a mouse tells of the first one's release as a move.
    if (pointerType === 'mouse' && (buttons & 1) === 0) lift(event);
    else if (isPalm(event)) rest(pointerId);
    else presses.move(pointerId, event);
  });
  on('pointercancel', ({ pointerId }) => {
    held.delete(pointerId);
    presses.cancel(pointerId);
  });
  on('pointerup', lift);
  // Otherwise the touch would also move the focus, and a quick second one would zoom.
  on('touchend', (event) => {
    if (event.cancelable && event.timeStamp < dropsClicksUntil) event.preventDefault();
  });

  // It would land on whatever is there by now, such as a sheet that the tap has opened.
  on('click', (event) => {
    if (event.detail > 0 && event.timeStamp < dropsClicksUntil) drop(event);
  });

  // A key that is held would go on to press whatever it has just opened.
  on('keydown', (event) => {
    if (event.repeat && (event.key === 'Enter' || event.key === 'Escape')) drop(event);
  });
}

function tapOn(control: HTMLElement, event: PointerEvent): Tap {
  return { control, at: event, time: event.timeStamp, repeats: 'repeats' in control.dataset };
}

function drop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function isNear(control: HTMLElement | undefined, { x, y }: Point): boolean {
  const box = control?.getBoundingClientRect();
  return !!box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < SLOP_PX;
}
