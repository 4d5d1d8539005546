/** Plays a decorative animation, unless the player has asked for less motion. */
export function animate(element: Element | null | undefined, frames: Keyframe[], ms: number): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element?.animate(frames, ms);
}
