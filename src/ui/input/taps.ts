import { isShortcut } from './key-listener';
import { type Point, Presses, distance } from './presses';
import { isGuarded, noteTouch } from './stray-taps';

/** How long after a touch its own `click` may still arrive. */
const CLICK_DELAY_MS = 700;
/** A tap may slide this far off its button. */
const SLOP_PX = 24;
const CONTROLS = 'button, a, label, summary';

const presses = new Presses();

/** A finger has become part of a gesture, and taps nothing when it lifts. */
export const cancelTap = (pointer: number): void => presses.cancel(pointer);

/** VoiceOver's pointer events have no size and wrong coordinates. Its `click` is what counts. */
export const isFromScreenReader = ({ width, height }: PointerEvent): boolean =>
  width === 0 && height === 0;

/**
 * Decides what every touch clicks. Browsers send no `click` for touches that overlap or slide a
 * little, so cells and tools, marked `data-quick`, are clicked from here: as the finger lifts, or
 * with `data-quick="down"` as it lands. So is any other control while a second finger is down.
 * Only those others are guarded. Keyboards and screen readers keep their own `click`.
 */
export function listenForTaps(): void {
  /** For each pointer that is down, whether the browser's own `click` may stand. */
  const keepsClick = new Map<number, () => boolean>();
  let dropsClicksUntil = -Infinity;
  let lastOverlapAt = -Infinity;

  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, true);

  on('pointerdown', (event) => {
    const { pointerId, timeStamp: downAt } = event;
    dropsClicksUntil = -Infinity;
    // The first finger is alone, so any other has lifted unheard.
    if (event.isPrimary) presses.cancelAll();
    if (isFromScreenReader(event) || event.button !== 0 || isShortcut(event)) return;

    const control = event
      .composedPath()
      .find((each): each is HTMLElement => each instanceof HTMLElement && each.matches(CONTROLS));
    const quick = control?.dataset.quick;
    const isQuick = quick !== undefined;
    const board = control?.closest('[role=grid]') ?? undefined;
    noteTouch(board ? undefined : control?.getBoundingClientRect());
    if (presses.count > 0) lastOverlapAt = downAt;
    const overlaps = (): boolean => lastOverlapAt >= downAt;

    keepsClick.set(pointerId, () => !isQuick && !overlaps() && !isGuarded(downAt));
    presses.down(pointerId, event, {
      board,
      downAt,
      isOn: (point) => (isQuick ? isNear(control, point) : distance(event, point) < SLOP_PX),
      tap() {
        if (isQuick ? quick !== 'down' : overlaps() && !isGuarded(downAt)) control?.click();
      },
    });
    if (quick === 'down') control?.click();
  });

  on('pointermove', (event) => presses.move(event.pointerId, event));

  on('pointercancel', ({ pointerId }) => {
    keepsClick.delete(pointerId);
    presses.cancel(pointerId);
  });

  on('pointerup', (event) => {
    const { pointerId, timeStamp } = event;
    if (keepsClick.get(pointerId)?.() === false) dropsClicksUntil = timeStamp + CLICK_DELAY_MS;
    keepsClick.delete(pointerId);
    presses.up(pointerId, event, timeStamp);
  });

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

function drop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function isNear(control: HTMLElement | undefined, { x, y }: Point): boolean {
  const box = control?.getBoundingClientRect();
  return !!box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < SLOP_PX;
}
