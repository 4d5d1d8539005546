import type { Records } from '../../store/formats/records';
import { FEATS } from './rules/feats';

/** Counted from the first. A win at a higher rank, by a friend's link, counts once those below are won. */
export function ranksWon({ feats }: Records): number {
  let won = 0;
  while (feats[FEATS.rank(won + 1)]) won++;
  return won;
}

export const charmsThatWon = ({ feats }: Records): number =>
  Object.keys(feats).filter((name) => name.startsWith(FEATS.charm(''))).length;

export const STARS_PER_RANK = 5;
