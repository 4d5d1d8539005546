import { Signal } from '../../core/signal';

/** The theme, or the player's wish for less motion, has changed. */
export const lookChanged = new Signal();

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
lessMotion.addEventListener('change', () => lookChanged.emit());

export const prefersLessMotion = (): boolean => lessMotion.matches;

/** The page's colours, for a canvas, which cannot refer to them by name. */
export function paletteOf<Name extends string>(names: readonly Name[]): Record<Name, string> {
  const style = getComputedStyle(document.documentElement);
  const colours = names.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return Object.fromEntries(colours) as Record<Name, string>;
}
