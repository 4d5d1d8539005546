/** How long after a touch its own `click` may still arrive. */
const CLICK_DELAY_MS = 700;
const SLOP_PX = 24;

/**
 * Clicks the buttons marked `data-quick` under a root as soon as a pointer lifts. Browsers send
 * no `click` for touches that overlap or slide a little, and those must not be dropped. Keyboards
 * and screen readers go on using the ordinary `click`.
 */
export function listenForQuickTaps(root: EventTarget): void {
  /** In the order of touching down. */
  const pressed = new Map<number, HTMLElement>();
  let lastLiftAt = -Infinity;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener as EventListener, { capture: true });

  on('pointerdown', (event) => {
    const button = quickButtonIn(event);
    pressed.delete(event.pointerId);
    if (!button) lastLiftAt = -Infinity;
    else if (event.button === 0) pressed.set(event.pointerId, button);
  });

  on('pointercancel', (event) => pressed.delete(event.pointerId));

  on('pointerup', (event) => {
    const lifted = pressed.get(event.pointerId);
    if (!lifted) return;
    lastLiftAt = event.timeStamp;
    if (lifted.dataset.quick === 'within' && !isNear(lifted, event)) {
      pressed.delete(event.pointerId);
      return;
    }
    // A thumb that came down on a cell earlier meant its tap earlier, even if it is still down.
    for (const [id, button] of pressed) {
      if (id !== event.pointerId && !goesBefore(button, lifted)) continue;
      pressed.delete(id);
      button.click();
      if (id === event.pointerId) break;
    }
  });

  // Otherwise the touch would also move the focus, and a quick second one would zoom.
  on('touchend', (event) => {
    if (event.cancelable && quickButtonIn(event)) event.preventDefault();
  });

  // The tap's own click lands on whatever is there by now, such as a sheet that it has opened.
  on('click', (event) => {
    if (event.detail === 0 || event.timeStamp - lastLiftAt > CLICK_DELAY_MS) return;
    event.stopPropagation();
    event.preventDefault();
  });
}

/** A tool waits for its own thumb, which may yet slide off it. */
function goesBefore(earlier: HTMLElement, lifted: HTMLElement): boolean {
  const isSameBoard = earlier.closest('[role=grid]') === lifted.closest('[role=grid]');
  return isSameBoard && earlier.dataset.quick !== 'within';
}

function quickButtonIn(event: Event): HTMLElement | undefined {
  const isQuick = (target: EventTarget): target is HTMLElement =>
    target instanceof HTMLElement && 'quick' in target.dataset;
  return event.composedPath().find(isQuick);
}

/** A tool costs something, so sliding off it takes the tap back. */
function isNear(button: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) < SLOP_PX;
}
