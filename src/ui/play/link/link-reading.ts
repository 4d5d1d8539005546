import { msg, str } from '@lit/localize';
import { fullBar } from '../../../games/link/play/countdown';
import type { LinkPosition } from '../../../games/link/play/link-mode';
import { type LinkState, pairsPlayed, timeLeft } from '../../../games/link/play/state';
import { formatTimeTaken } from '../../kit/words/format';
import { type Reading, countdownReading, pairsReading } from '../timer-bar';

export const totalPairs = (state: LinkState): number =>
  pairsPlayed(state).length + state.tilesLeft / 2;

/** The bar shows the countdown if there is one, else par, else how much is done. */
export function linkReading({ state, run: { elapsed } }: LinkPosition, isCalm = false): Reading {
  const { terms } = state;
  const left = timeLeft(state, elapsed);
  if (left < Infinity) return countdownReading(left, fullBar(terms).own);
  if (isCalm || terms.parMs === undefined) {
    return pairsReading(
      pairsPlayed(state).length,
      totalPairs(state),
      terms.showsClock && !isCalm ? elapsed : undefined,
    );
  }
  return {
    kind: 'par',
    label: msg('Time against par'),
    caption: msg(str`Par ${formatTimeTaken(terms.parMs)}`),
    value: Math.floor(elapsed / 1000),
    max: terms.parMs / 1000,
    text: formatTimeTaken(elapsed),
  };
}
