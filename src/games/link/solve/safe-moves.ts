import { isFrozen } from '../board/board';
import type { Move } from './move';
import type { MutableBoard } from './mutable-board';
import type { OpenMoves } from './open-moves';

/**
 * Finds a move that cannot spoil a win, so that no other need be tried.
 *
 * Clearing a whole face only opens routes, as long as every other tile goes on to stand where it
 * would have stood. That is so where nothing slides. It is also so where each tile keeps to one
 * lane, the board has settled, no ice can thaw early and no tile rests on those that go.
 * While a fuse burns no move is safe, since each one uses up a pair.
 */
export class SafeMoves {
  private readonly isStill: boolean;
  private readonly staysInLanes: boolean;
  private readonly hasIce: boolean;

  constructor(
    private readonly position: MutableBoard,
    private readonly open: OpenMoves,
  ) {
    const { lanes, cells } = position;
    this.isStill = lanes.length === 0;
    this.staysInLanes = lanes.flat().length === cells.length;
    this.hasIce = cells.some(isFrozen);
  }

  find(isSettled: boolean): Move | undefined {
    const { position, open } = this;
    const mayExist = this.isStill || (this.staysInLanes && isSettled && !this.hasIce);
    if (!mayExist || open.fuse !== undefined) return undefined;
    for (let index = 0; index < open.count; index++) {
      const move = open.at(index);
      if (position.burdenOf(move) > 0) continue;
      if (open.isLastOfFace(move)) return move;
      const last = open.lastPairAfter(move);
      if (last !== undefined && position.burdenOf(last) === 0 && open.allows(last)) return move;
    }
    return undefined;
  }
}
