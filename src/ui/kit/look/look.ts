import { Signal } from '../../../core/signal';
import type { RewardArt } from '../../painter/scene';

/** The theme, the rewards in use, or the player's wish for less motion, has changed. */
export const lookChanged = new Signal();

export let rewardsInUse: RewardArt | undefined;

export function changeLook(rewards: RewardArt | undefined): void {
  rewardsInUse = rewards;
  lookChanged.emit();
}

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
lessMotion.addEventListener('change', () => lookChanged.emit());

export const prefersLessMotion = (): boolean => lessMotion.matches;

export const isEasyOnEyes = (): boolean =>
  document.documentElement.classList.contains('easy-on-eyes');

/** The page's colours, for a canvas, which cannot refer to them by name. */
export function paletteOf<Name extends string>(names: readonly Name[]): Record<Name, string> {
  const style = getComputedStyle(document.documentElement);
  const colours = names.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return Object.fromEntries(colours) as Record<Name, string>;
}
