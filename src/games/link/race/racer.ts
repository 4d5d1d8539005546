import { type Random, pickOne, seededByText } from '../../../core/random';
import { distanceBetween, isTile, placesWhere } from '../board/board';
import type { LinkState } from '../play/state';
import type { AttackProp, Prop } from './props';
import type { RacingTerms } from './terms';

export interface Attack {
  readonly prop: AttackProp;
  /** The player who sent it. */
  readonly from: number;
  readonly landsAt: number;
  readonly fate: 'coming' | 'landed' | 'stopped';
}

/** One player's copy of the board, with their props and what has been thrown at them. */
export interface Racer extends LinkState {
  readonly terms: RacingTerms;
  /** All of this racer's random draws follow from it, so that a reload changes none. */
  readonly seed: string;
  readonly hasProps: boolean;
  /** By slot. */
  readonly props: readonly (Prop | undefined)[];
  readonly propsEarned: number;
  readonly meter: { readonly filled: number; readonly size: number };
  /** A shield has been raised, which has freed its slot. */
  readonly isShielded: boolean;
  /** Oldest first. */
  readonly attacks: readonly Attack[];
  readonly cloud: { readonly places: readonly number[]; readonly until: number } | undefined;
  /** The board is shown flipped. Its places are as they were, so it is no harder to win. */
  readonly isMirrored: boolean;
  /** They gave up their seat in a room before they had finished. */
  readonly hasLeft?: boolean;
}

/** The draws for one decision of a racer, such as the fifth `shuffle`. */
export const randomFor = ({ seed }: Pick<Racer, 'seed'>, decision: string, count = 0): Random =>
  seededByText(`${seed}/${decision}/${count}`);

export const hasFinished = (racer: Racer): boolean => racer.tilesLeft === 0;

export const isRacing = (racer: Racer): boolean => !hasFinished(racer) && !racer.hasLeft;

/** When the board last changed. For a racer who has finished, that is their time. */
export const lastMoveAt = ({ history }: Racer): number => history.done.at(-1)?.at ?? 0;

export const comingAttacks = (racer: Racer): Attack[] =>
  hasFinished(racer) ? [] : racer.attacks.filter(({ fate }) => fate === 'coming');

/** Attacks land and clouds lift. Returns the same racer if none did. */
export function racerAt(before: Racer, time: number): Racer {
  const due = comingAttacks(before).filter(({ landsAt }) => landsAt <= time);
  const racer = due.reduce(land, before);
  return racer.cloud && racer.cloud.until <= time ? { ...racer, cloud: undefined } : racer;
}

export const withSlot = (racer: Racer, slot: number, prop: Prop | undefined): Racer => ({
  ...racer,
  props: racer.props.with(slot, prop),
});

/** A shield that is only held stops it too, since a second is little time to reach for one. */
function land(racer: Racer, attack: Attack): Racer {
  const heldShield = racer.props.indexOf('shield');
  const fate = racer.isShielded || heldShield >= 0 ? 'stopped' : 'landed';
  const attacks = racer.attacks.with(racer.attacks.indexOf(attack), { ...attack, fate });
  const next = { ...racer, attacks };
  if (racer.isShielded) return { ...next, isShielded: false };
  if (heldShield >= 0) return withSlot(next, heldShield, undefined);
  if (attack.prop === 'mirror') return { ...next, isMirrored: !racer.isMirrored };
  const places = cloudedPlaces(racer, randomFor(racer, 'cloud', attack.landsAt));
  return { ...next, cloud: { places, until: attack.landsAt + racer.terms.cloudMs } };
}

/** The tiles nearest to one of them, so that they look like one cloud. */
function cloudedPlaces({ board, terms }: Racer, random: Random): number[] {
  const tiles = placesWhere(board.cells, isTile);
  const middle = pickOne(tiles, random);
  const reach = (place: number): number => distanceBetween(board, middle, place);
  return tiles
    .sort((a, b) => reach(a) - reach(b))
    .slice(0, Math.ceil(tiles.length * terms.cloudedShare));
}
