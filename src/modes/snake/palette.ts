const COLOURS = [
  'stone',
  'stone-lip',
  'snake',
  'snake-edge',
  'badge',
  'tile',
  'heart',
  'on-badge',
] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

/** The page's colours, for a canvas, which cannot refer to them by name. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return Object.fromEntries(colours) as Palette;
}
