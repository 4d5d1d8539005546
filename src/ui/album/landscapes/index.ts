import type { Landscape } from '../postcards/landscape';
import { endlessLandscape } from './endless';
import { NAMED_LANDSCAPES } from './named';

const landscapes = new Map<number, Landscape>();

/** The named ones come first. It is always the same object, so that a screen does not draw it again. */
export function landscapeOf(index: number): Landscape {
  const landscape = landscapes.get(index) ?? NAMED_LANDSCAPES[index]?.() ?? endlessLandscape(index);
  landscapes.set(index, landscape);
  return landscape;
}
