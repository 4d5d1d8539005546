import { LUMINANCE } from '../../src/build/art/colour';

/** WCAG's relative luminance of amounts of light. */
export const luminanceOf = (light) =>
  light.reduce((sum, amount, at) => sum + amount * LUMINANCE[at], 0);

/** WCAG's contrast between two luminances. */
export const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
