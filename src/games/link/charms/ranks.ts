import { itemAt, range } from '../../../core/lists';
import { PLAIN_LAWS } from './laws';

export const BOARDS = 12;
export const BOARDS_PER_STAGE = 3;

/** What a rank decides. */
export interface RankRules {
  readonly links: number;
  readonly faces: number;
  readonly frozenTiles: number;
  readonly offers: number;
  /** Every so many boards have a guardian. */
  readonly guardedEvery: number;
}

const FIRST_RANK: RankRules = {
  links: PLAIN_LAWS.links,
  faces: PLAIN_LAWS.faces,
  frozenTiles: 0,
  offers: 3,
  guardedEvery: BOARDS_PER_STAGE,
};

/** Each rank keeps the twists of those below it. */
const TWISTS: readonly Partial<RankRules>[] = [
  {},
  { faces: 9 },
  { frozenTiles: 6 },
  { links: 9 },
  { guardedEvery: 2 },
  { offers: 2 },
];

export const RANKS = range(TWISTS.length).map((index) => index + 1);

export const rulesOfRank = (rank: number): RankRules =>
  TWISTS.slice(0, rank).reduce<RankRules>((rules, twist) => ({ ...rules, ...twist }), FIRST_RANK);

const TARGETS = [140, 200, 290, 420, 580, 800, 1050, 1350, 1750, 2200, 2700, 3250];
/** Each rank adds this share to the last board's target, and less to those before it. */
const RISE = 0.25;

/** What a board asks for, before its guardian and the dealer have had their say. */
export const usualTarget = (rank: number, board: number): number =>
  itemAt(TARGETS, board - 1) * (1 + (RISE * (rank - 1) * board) / BOARDS);
