import type { CharmBoard, Gain, Link } from './model';

export interface Sum {
  readonly points: number;
  readonly multiplier: number;
}

/** What one charm does to a link, and the sum after it. One that only allows the link has no gain. */
export interface Firing extends Sum {
  readonly id: string;
  readonly gain?: Gain;
  readonly by: number;
}

export const totalOf = ({ points, multiplier }: Sum): number => points * multiplier;

/** A link's sum before any charm. */
export const plainSum = ({ steps, turns }: Link, { laws }: CharmBoard): Sum => ({
  points: Math.min(steps, laws.mostScoringSteps),
  multiplier: turns + 1,
});

/** The charms that a link fires, in turn. */
export function firingsOf(link: Link, board: CharmBoard): Firing[] {
  let { points, multiplier } = plainSum(link, board);
  const firings: Firing[] = [];
  for (const charm of board.charms) {
    const { scores, allows } = charm.does;
    const [gain, by] = [scores?.[0], scores?.[1](link, board, charm) ?? 0];
    if (by === 0 && !allows?.(link, board, charm)) continue;
    if (gain === 'points') points += by;
    if (gain === 'multiplier') multiplier += by;
    // Rounded up, so that the sum on the screen is in whole numbers and exact.
    if (gain === 'times') multiplier = Math.ceil(multiplier * by);
    firings.push({ id: charm.id, gain, by, points, multiplier });
  }
  return firings;
}

export const sumOf = (link: Link, board: CharmBoard): Sum =>
  firingsOf(link, board).at(-1) ?? plainSum(link, board);

export const worthOf = (link: Link, board: CharmBoard): number => totalOf(sumOf(link, board));

/** How much less the link would score without one charm. */
export function earnedBy(id: string, link: Link, board: CharmBoard): number {
  const charm = board.charms.find((each) => each.id === id);
  if (charm?.does.allows?.(link, board, charm)) return worthOf(link, board);
  const charms = board.charms.filter((each) => each !== charm);
  return worthOf(link, board) - worthOf(link, { ...board, charms });
}
