import { itemAt, range } from '../../../core/lists';
import { type Racer, isRacing, lastMoveAt } from './racer';

/** By player. */
export type Racers = readonly Racer[];

const byProgress = (first: Racer, second: Racer): number =>
  Number(first.hasLeft ?? false) - Number(second.hasLeft ?? false) ||
  first.tilesLeft - second.tilesLeft;

/** The players, the leader first. Of two with as many tiles left, the first to get there leads. */
export function standings(racers: Racers): number[] {
  return range(racers.length).sort((a, b) => {
    const [first, second] = [itemAt(racers, a), itemAt(racers, b)];
    return byProgress(first, second) || lastMoveAt(first) - lastMoveAt(second);
  });
}

/** From 1. */
export const placeOf = (racers: Racers, player: number): number =>
  standings(racers).indexOf(player) + 1;

/** The players as one of them sees them ranked. Nobody leads by a tie before their first pair. */
export function shownStandings(racers: Racers, viewer?: number): number[] {
  const order = standings(racers);
  if (viewer === undefined || itemAt(racers, viewer).hasPaired) return order;
  return order.sort(
    (a, b) =>
      byProgress(itemAt(racers, a), itemAt(racers, b)) ||
      Number(a === viewer) - Number(b === viewer),
  );
}

/** Whom a player's attack goes to: of the others who are still racing, `aim` or else the best placed. */
export function targetOf(racers: Racers, player: number, aim?: number): number | undefined {
  const racing = standings(racers).filter(
    (other) => other !== player && isRacing(itemAt(racers, other)),
  );
  return racing.find((other) => other === aim) ?? racing[0];
}

/** Those who were ahead of a player and are now behind, the best placed first. */
export function overtakenBy(player: number, before: Racers, after: Racers): number[] {
  const behind = standings(after).slice(placeOf(after, player));
  const wereAhead = standings(before).slice(0, placeOf(before, player) - 1);
  return wereAhead.filter((other) => behind.includes(other));
}
