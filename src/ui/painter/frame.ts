import type { Layout, Style } from './scene';
import type { Sprites } from './sprites';

/** What it takes to work out the shapes of one frame. */
export interface Frame {
  readonly now: number;
  readonly layout: Layout;
  readonly style: Style;
  readonly sprites: Sprites;
}
