import { type Pair, cellAt, isTile } from '../board/board';
import { canLink } from '../board/links';
import type { LinkController } from '../play/controller';

/** A finger that lands this soon after a flip was most likely aimed before it. */
const REACTION_MS = 450;
/** Until then it still may have been. */
const SLOW_REACTION_MS = 1200;

/**
 * Gives each tap to the tile that it was meant for, though a mirror has moved that tile. Times are
 * on any one clock.
 */
export class MirrorTaps {
  private flips: number[] = [];
  /** The tile that a tap chose, and the other that it may have meant. */
  private choice: { readonly chosen: number; readonly meant: readonly number[] } | undefined;

  constructor(private readonly controller: LinkController) {}

  noteFlip(at: number): void {
    this.flips = [...this.flips, at];
  }

  /** `place` is under the finger now, and `opposite` is its reflection. */
  tap(place: number, opposite: number, downAt: number): void {
    const { controller, choice } = this;
    const { chosen, state } = controller;
    const asAt = (time: number): number =>
      this.flips.filter((at) => at > time).length % 2 === 0 ? place : opposite;
    // The likeliest first. A player who heeded the warning may have aimed at the flipped board.
    const meant = [REACTION_MS, 0, SLOW_REACTION_MS]
      .map((reactionMs) => asAt(downAt - reactionMs))
      .filter((each) => isTile(cellAt(state.board, each)));
    // A second tap on one cell is not a tap on its reflection.
    const isSecond = choice && choice.chosen === chosen && choice.meant.join() !== meant.join();
    const firsts = isSecond ? choice.meant : [];
    const pair = firsts
      .flatMap((first) => meant.map((second): Pair => [first, second]))
      .find((each) => canLink(state.board, each));
    const [likeliest = place] = meant;
    this.choice = pair ? undefined : { chosen: likeliest, meant };
    if (!pair) controller.pick(likeliest);
    else if (controller.side.isInPlay) controller.side.play({ type: 'pair', pair });
  }
}
