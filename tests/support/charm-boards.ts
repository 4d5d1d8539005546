import { range } from '../../src/core/lists';
import { pickOne, randomBelow, seededRandom, shuffled } from '../../src/core/random';
import { CHARM_IDS } from '../../src/games/link/charms/charms';
import { GUARDIAN_IDS } from '../../src/games/link/charms/guardians';
import { amountOf } from '../../src/games/link/charms/hand';
import { RANKS } from '../../src/games/link/charms/ranks';
import { termsOfRank } from '../../src/games/link/charms/terms';
import { OracleBoard } from './charm-oracle';

export const held = (id, changes) => ({ id, level: 0, growth: 0, earned: 0, ...changes });

/** Any board of any run, with any hand. The seeds take the guardians in turn, and no guardian too. */
export function anyOrder(seed, firstCharm = undefined) {
  const random = seededRandom(seed);
  const rank = pickOne(RANKS, random);
  const number = 2 + randomBelow(11, random);
  const ids = [...new Set([...(firstCharm ? [firstCharm] : []), ...shuffled(CHARM_IDS, random)])];
  const hand = range(1 + randomBelow(5, random)).map((index) =>
    held(ids[index], {
      level: randomBelow(3, random),
      growth: randomBelow(9, random),
      earned: randomBelow(9000, random),
    }),
  );
  const guardian = GUARDIAN_IDS[seed % (GUARDIAN_IDS.length + 1)];
  return { seed, rank, number, terms: termsOfRank(rank), hand, guardian };
}

export function oracleFor({ terms, hand, guardian }, laid) {
  const isSilencing = guardian === 'ghost' && !hand.some(({ id }) => id === 'shield');
  const best = hand.find(({ earned }) => hand.every((other) => other.earned <= earned));
  const working = hand
    .filter((each) => !isSilencing || each !== best)
    .map((each) => ({ ...each, amount: amountOf(terms, each) }));
  return new OracleBoard(laid, working, guardian, terms.links);
}
