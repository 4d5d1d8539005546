// Keeps a tap that was meant for one thing from landing on another that has just appeared.

/** A new sheet or screen ignores touches for this long. It outlasts a double tap. */
const GUARD_MS = 450;
/** A sheet that nobody asked for waits until no touch has begun for this long. */
const QUIET_MS = 500;
/** A thumb that touched this recently may touch again without looking. */
const BUSY_MS = 1000;

let guardedUntil = -Infinity;
let lastTouchAt = -Infinity;
let lastPressedBox: DOMRect | undefined;

/** The time on the clock that events are stamped by. */
const now = (): number => new Event('now').timeStamp;

/** `box` is that of the button which was touched, unless that is a cell. */
export function noteTouch(box: DOMRect | undefined): void {
  lastTouchAt = now();
  lastPressedBox = box;
}

export function guardTouches(): void {
  guardedUntil = now() + GUARD_MS;
}

export function guardTouchesIfBusy(): void {
  if (now() - lastTouchAt < BUSY_MS) guardTouches();
}

/** It goes by when the touch began, because a busy page may hear of it much later. */
export const isGuarded = (touchedAt: number): boolean => touchedAt < guardedUntil;

export const msUntilQuiet = (): number => lastTouchAt + QUIET_MS - now();

/** Where the button was that the last touch pressed. */
export const lastPressed = (): DOMRect | undefined => lastPressedBox;
