import { itemAt } from '../../../core/lists';
import type { Pair } from '../board/board';
import type { Advice } from './advice';
import { pairsPlayed } from './state';

/** The way back from a dead end. */
export interface Rewind {
  /** How many pairs to take back. */
  readonly pairs: number;
  /** The position after the earliest of them is known to be lost, so that pair lost the board. */
  readonly isProved: boolean;
  readonly newProof?: readonly Pair[];
}

/**
 * Finds the last position that can be won; `none` means that none is known to be. Between two
 * shuffles a lost board stays lost, so it doubles its steps back and then halves the gap.
 */
export function findRewind(advice: Advice): Promise<Rewind | 'none' | undefined> {
  return advice.whileCurrent(async (state, signal) => {
    const steps = pairsPlayed(state).reverse();
    const sinceShuffle = state.history.done.toReversed().findIndex((step) => !('before' in step));
    let [tooFew, isProved] = [0, true];
    let found: Omit<Rewind, 'isProved'> | undefined;
    while (tooFew < (found ? found.pairs - 1 : steps.length)) {
      const furthest = tooFew < sinceShuffle ? sinceShuffle : steps.length;
      const pairs: number = found
        ? Math.floor((tooFew + found.pairs) / 2)
        : Math.min(2 * tooFew || 1, furthest);
      const question = pairs === steps.length ? 'judge' : 'judgeBriefly';
      const { before } = itemAt(steps, pairs - 1);
      const judged = await advice.judge(state, before, question, { signal, inBackground: true });
      if (judged.answer === 'winnable') found = { pairs, newProof: judged.newProof };
      else [tooFew, isProved] = [pairs, judged.answer === 'lost'];
    }
    return found ? { ...found, isProved } : 'none';
  });
}
