// What is behind a pointer event, where that is not a fingertip.

/** A flat thumb is narrower than this. */
const PALM_PX = 110;

/** VoiceOver's pointer events have no size and wrong coordinates. Its `click` is what counts. */
export const isFromScreenReader = ({ width, height, pointerType }: PointerEvent): boolean =>
  width === 0 && height === 0 && pointerType !== 'pen';

export const isPalm = ({ width, height }: PointerEvent): boolean =>
  Math.max(width, height) >= PALM_PX;

/**
 * For `touchmove` on what is dragged. Chromium flings even where nothing can scroll, and the next
 * tap on a button would only stop that.
 */
export const preventFling = (event: Event): void => event.preventDefault();
