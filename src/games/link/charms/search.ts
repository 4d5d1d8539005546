import type { CharmBoard } from './model';
import { afterLink, linksOn } from './moves';
import { worthOf } from './sum';

/**
 * A beam search: after each link it goes on from the `width` most promising boards. Returns the first
 * board that reaches the target, or else the one that scored most. Its `made` is the line.
 */
export function bestEnding(start: CharmBoard, target: number, width: number): CharmBoard {
  let best = start;
  let beam = [start];
  while (beam.length > 0 && best.score < target) {
    // A link that is still to be made is reckoned at what the best ones have scored.
    const pace = best.score / Math.max(1, best.made.length);
    const options = beam.flatMap((board) =>
      linksOn(board).map((link) => {
        const score = board.score + worthOf(link, board);
        const linksLeft = board.linksLeft - Number(!link.isFree);
        return { board, link, promise: score >= target ? Infinity : score + pace * linksLeft };
      }),
    );
    const next = new Map<string, CharmBoard>();
    for (const { board, link } of options.sort((a, b) => b.promise - a.promise || 0)) {
      const after = afterLink(board, link);
      if (after.score > best.score) best = after;
      // The same links in another order often come to the same board.
      next.set(`${after.score} ${after.tiles.cells.join()}`, after);
      if (next.size === width) break;
    }
    beam = [...next.values()].filter(({ linksLeft }) => linksLeft > 0);
  }
  return best;
}
