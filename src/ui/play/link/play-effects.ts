import type { LinkController, PlayEvent } from '../../../games/link/play/controller';
import { pairsPlayed } from '../../../games/link/play/state';
import type { BoardEffect } from '../../board/link-effects';
import { tierOf } from './combo-tiers';

/** What a board acts out for something that happened on it. `isScored` gives a pair its points. */
export function effectsOf(
  event: PlayEvent,
  { state, marked }: LinkController,
  isScored: boolean,
): BoardEffect[] {
  if (event.type === 'refused' && event.places.length > 0)
    return [{ type: 'refused', board: state.board, places: event.places }];
  if (event.type !== 'moved' || event.move.type === 'help') return [];

  const { move, before, after } = event;
  // A pair that has just been marked may lie outside a zoomed view. Unasked, the board must not jump.
  const isNewlyMarked = move.type === 'hint' ? !move.isUnasked : marked && !after.hint;
  const whole: BoardEffect[] = isNewlyMarked || after.tilesLeft === 0 ? [{ type: 'whole' }] : [];
  if (move.type !== 'pair') return whole;

  const repaid = before.pointsOwed - after.pointsOwed;
  const points = (pairsPlayed(after).at(-1)?.points ?? 0) - repaid;
  const linked: BoardEffect = {
    type: 'linked',
    pair: move.pair,
    before: before.board,
    after: after.board,
    tier: tierOf(after.combo.length).tier,
    isLast: after.tilesLeft === 0,
    caption: isScored ? `+${points}` : undefined,
  };
  return [...whole, linked];
}
