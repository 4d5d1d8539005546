import { itemAt } from '../../../core/lists';
import { CHARMS, type CharmId } from './charms';
import { GUARDIANS, type GuardianId } from './guardians';
import { type Laws, PLAIN_LAWS } from './laws';
import { type ActiveCharm, type CharmBoard, GAINS } from './model';
import { type RunTerms, charmTermsOf } from './terms';

export interface HeldCharm {
  readonly id: CharmId;
  /** How often it has been upgraded. */
  readonly level: number;
  /** What it has grown by on the boards that have been won. */
  readonly growth: number;
  /** How much less the run's links would have scored without it. */
  readonly earned: number;
}

export type Hand = readonly HeldCharm[];

export const amountOf = (terms: RunTerms, { id, level }: Pick<HeldCharm, 'id' | 'level'>): number =>
  itemAt(charmTermsOf(terms, id).amounts, level);

/** All that is settled about a board before it is dealt. */
export type Conditions = Pick<CharmBoard, 'laws' | 'charms' | 'isGuarded'>;

export function conditionsOf(terms: RunTerms, hand: Hand, guardian?: GuardianId): Conditions {
  const { links, faces, frozenTiles } = terms;
  const conditionsWith = (held: Hand): Conditions => {
    const charms = held.map((each): ActiveCharm => {
      const { id, growth } = each;
      return { id, growth, does: CHARMS[id], amount: amountOf(terms, each) };
    });
    const own = charms.reduce<Laws>(
      (laws, { does, amount }) => ({ ...laws, ...does.bends?.(amount, laws) }),
      { ...PLAIN_LAWS, links, faces, frozenTiles },
    );
    const bent = guardian && !own.liftsGuardian ? GUARDIANS[guardian].bends(own) : {};
    const turnOf = ({ does }: ActiveCharm): number => GAINS.indexOf(does.scores?.[0] ?? 'points');
    return {
      laws: { ...own, ...bent },
      charms: charms.toSorted((a, b) => turnOf(a) - turnOf(b)),
      isGuarded: guardian !== undefined,
    };
  };
  const whole = conditionsWith(hand);
  if (!whole.laws.silencesBest) return whole;
  const [best] = hand.toSorted((a, b) => b.earned - a.earned);
  return conditionsWith(hand.filter((held) => held !== best));
}

/** The hand after a won board. A silenced charm has not grown. */
export function grownBy(hand: Hand, { charms, made, linksLeft }: CharmBoard): Hand {
  return hand.map((held) => {
    const grown = charms.find(({ id }) => id === held.id)?.does.grows?.(made, linksLeft) ?? 0;
    return { ...held, growth: held.growth + grown };
  });
}

/** An upgrade of a held charm, or else a new one, in the place of the one that goes. */
export function withCharm(hand: Hand, id: CharmId, inPlaceOf?: CharmId): Hand {
  if (hand.some((held) => held.id === id))
    return hand.map((held) => (held.id === id ? { ...held, level: held.level + 1 } : held));
  const taken = { id, level: 0, growth: 0, earned: 0 };
  return inPlaceOf ? hand.map((held) => (held.id === inPlaceOf ? taken : held)) : [...hand, taken];
}
