import type { CharmId } from './charms';
import { drawsFor } from './draws';
import { type Standing, guardianOf } from './state';

/**
 * The charms on offer after a won board, without those that were seen there already. Every charm
 * draws a lot whatever the hand, so that players of one run get offers as alike as they can be.
 */
export function offersAfter(standing: Standing, seen: readonly CharmId[]): CharmId[] {
  const { terms, setup, number, hand } = standing;
  const random = drawsFor(setup.seed, 'offer', number);
  const skipsCommon = guardianOf(setup, number) !== undefined;
  const lots = terms.charms.flatMap(({ id, rarity, amounts }) => {
    const lot = random();
    const held = hand.find((each) => each.id === id);
    const isOut = held ? held.level + 1 >= amounts.length : skipsCommon && rarity === 'common';
    return isOut ? [] : { id, lot: lot / terms.odds[held ? 'upgrade' : rarity] };
  });
  return lots
    .filter(({ id }) => !seen.includes(id))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, terms.offers)
    .map(({ id }) => id);
}
