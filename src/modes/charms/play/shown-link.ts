import type { CharmBoard, Link } from '../../../games/link/charms/model';
import { linksOn } from '../../../games/link/charms/moves';
import { worthOf } from '../../../games/link/charms/sum';
import type { Reach } from '../../../ui/board/link-board';
import type { Tier } from '../../../ui/painter/scene';

/** A link that the chosen tile offers, or the one that has just been made. */
export interface ShownLink extends Reach {
  readonly link: Link;
  readonly worth: number;
  /** The board before it. */
  readonly board: CharmBoard;
  /** The place of the tile that was chosen first. */
  readonly from: number;
  readonly isMade?: boolean;
}

export function shownLink(link: Link, board: CharmBoard, from: number): ShownLink {
  const [low, high] = link.pair;
  const route = from === low ? link.route : link.route.toReversed();
  const place = from === low ? high : low;
  return { link, board, from, route, place, worth: worthOf(link, board) };
}

/** What a chosen tile can be linked with, the richest first. */
export const linksFrom = (board: CharmBoard, from: number): ShownLink[] =>
  linksOn(board)
    .filter(({ pair }) => pair.includes(from))
    .map((link) => shownLink(link, board, from))
    .sort((a, b) => b.worth - a.worth);

/** From these shares of the target on, a link looks and sounds a tier larger. */
const TIER_SHARES = [0.1, 0.18, 0.3, 0.5];

export const tierOfLink = (worth: number, target: number): Tier =>
  TIER_SHARES.filter((share) => worth >= share * target).length as Tier;
