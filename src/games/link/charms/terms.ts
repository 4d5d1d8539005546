import * as v from 'valibot';
import { type Schema, listOf, wholeNumber } from '../../../core/schemas';
import { CHARMS, CHARM_IDS, type CharmId } from './charms';
import type { Rarity } from './model';
import { type RankRules, rulesOfRank } from './ranks';

export const TOOLS = ['undo', 'redraw', 'shuffle'] as const;

export type ToolName = (typeof TOOLS)[number];
export type Stock = Readonly<Record<ToolName, number>>;

export interface CharmTerms {
  readonly id: CharmId;
  readonly rarity: Rarity;
  readonly amounts: readonly number[];
}

/** The numbers that a run begins on and keeps. */
export interface RunTerms extends Omit<RankRules, 'guardedEvery'> {
  /** Those that can be offered. */
  readonly charms: readonly CharmTerms[];
  /** How likely a charm is to be offered. */
  readonly odds: Readonly<Record<Rarity | 'upgrade', number>>;
  readonly firstStock: Stock;
  /** How many links a board must have to spare to earn each tool. */
  readonly spareFor: Stock;
  readonly mostInStock: number;
  /** What a spare link adds to the run's score, in hundredths of the board's target. */
  readonly sparePercent: number;
}

export const HAND_SIZE = 5;

export function termsOfRank(rank: number): RunTerms {
  const { links, faces, frozenTiles, offers } = rulesOfRank(rank);
  return {
    links,
    faces,
    frozenTiles,
    offers,
    charms: CHARM_IDS.map((id) => ({ id, rarity: CHARMS[id].rarity, amounts: CHARMS[id].amounts })),
    odds: { common: 6, uncommon: 4, rare: 2, upgrade: 12 },
    firstStock: { undo: 2, redraw: 1, shuffle: 1 },
    spareFor: { undo: 3, redraw: 4, shuffle: 5 },
    mostInStock: 3,
    sparePercent: 10,
  };
}

const few = wholeNumber(0, 20);
const some = wholeNumber(1, 20);
const stockSchema = v.object({ undo: few, redraw: few, shuffle: few });
const amountSchema = v.pipe(v.number(), v.minValue(1), v.maxValue(100));
const charmTermsSchema = v.pipe(
  v.object({
    id: v.picklist(CHARM_IDS),
    rarity: v.picklist(['common', 'uncommon', 'rare']),
    amounts: v.pipe(listOf(amountSchema, 3), v.minLength(1)),
  }),
  // Only a factor is rounded, and scores must stay whole.
  v.check(
    ({ id, amounts }) => CHARMS[id].scores?.[0] === 'times' || amounts.every(Number.isInteger),
  ),
);

export const termsSchema: Schema<RunTerms> = v.object({
  links: wholeNumber(3, 20),
  faces: some,
  frozenTiles: few,
  offers: wholeNumber(1, 3),
  charms: listOf(charmTermsSchema, CHARM_IDS.length),
  odds: v.object({ common: some, uncommon: some, rare: some, upgrade: some }),
  firstStock: stockSchema,
  spareFor: stockSchema,
  mostInStock: few,
  sparePercent: wholeNumber(0, 100),
});

export function charmTermsOf({ charms }: Pick<RunTerms, 'charms'>, id: CharmId): CharmTerms {
  const found = charms.find((each) => each.id === id);
  if (!found) throw new RangeError(`This run has no charm "${id}"`);
  return found;
}
