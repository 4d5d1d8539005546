import type { Feats } from '../../../core/scoring';
import { cellAt, fuseOf, hasFuse } from '../board/board';
import type { PairStep } from './history';
import { type LinkState, pairsPlayed } from './state';

const putsOutFuseAtOne = ({ move, before }: PairStep): boolean =>
  move.pair
    .map((place) => cellAt(before, place))
    .some((tile) => hasFuse(tile) && fuseOf(tile) === 1);

/** What a board counts towards the badges that any Link mode can earn. */
export const linkFeats = (state: LinkState): Feats => ({
  combo: state.recordCombo,
  'last-tick': Number(state.tilesLeft === 0 && pairsPlayed(state).some(putsOutFuseAtOne)),
});
