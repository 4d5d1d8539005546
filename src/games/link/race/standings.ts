import { itemAt, range } from '../../../core/lists';
import { type Racer, hasFinished, lastMoveAt } from './racer';

/** By player. */
export type Racers = readonly Racer[];

/** The players, the leader first. Of two with as many tiles left, the first to get there leads. */
export function standings(racers: Racers): number[] {
  return range(racers.length).sort((a, b) => {
    const [first, second] = [itemAt(racers, a), itemAt(racers, b)];
    return first.tilesLeft - second.tilesLeft || lastMoveAt(first) - lastMoveAt(second);
  });
}

/** From 1. */
export const placeOf = (racers: Racers, player: number): number =>
  standings(racers).indexOf(player) + 1;

/** Whom a player's attack goes to: the best placed of the others who are still racing. */
export const targetOf = (racers: Racers, player: number): number | undefined =>
  standings(racers).find((other) => other !== player && !hasFinished(itemAt(racers, other)));

/** Those whom a player's move has taken them past, the best placed first. */
export function overtakenBy(player: number, before: Racers, after: Racers): number[] {
  return standings(before).slice(placeOf(after, player) - 1, placeOf(before, player) - 1);
}
