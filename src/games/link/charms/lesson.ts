import type { CharmBoard, Link } from './model';
import { linksOn } from './moves';
import { worthOf } from './sum';

/** A tile that has one twin next to it and another far away. */
export interface Contrast {
  readonly place: number;
  readonly near: Link;
  readonly far: Link;
}

const FAR_STEPS = 7;

/** The clearest example on a board that the nearest pair is the poorest. */
export function contrastOn(board: CharmBoard): Contrast | undefined {
  const links = linksOn(board).sort((a, b) => worthOf(b, board) - worthOf(a, board));
  const contrasts = links
    .filter(({ steps, turns }) => steps >= FAR_STEPS && turns === 2)
    .flatMap((far) =>
      far.pair.flatMap((place) => {
        const near = links.find(({ steps, pair }) => steps === 1 && pair.includes(place));
        return near ? { place, near, far } : [];
      }),
    );
  return contrasts[0];
}
