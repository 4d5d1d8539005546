import * as v from 'valibot';
import type { PictureSetId } from '../../../core/pictures';
import { type Schema, dateSchema, idSchema, listOf, wholeNumber } from '../../../core/schemas';
import type { Pair } from '../board/board';
import { CHARM_IDS, type CharmId } from './charms';
import type { CharmDeal, CharmOrder } from './dealer';
import { GUARDIAN_IDS, type GuardianId } from './guardians';
import type { Hand } from './hand';
import { SIZE } from './laws';
import type { CharmBoard } from './model';
import { BOARDS, RANKS } from './ranks';
import type { RunTerms, Stock, ToolName } from './terms';

export interface Guard {
  readonly board: number;
  readonly guardian: GuardianId;
}

/** How far a run came. */
export interface Achievement {
  readonly boardsWon: number;
  readonly score: number;
}

export interface RunSetup {
  readonly seed: number;
  readonly rank: number;
  /** In the order of their boards. */
  readonly guards: readonly Guard[];
  readonly pictures: PictureSetId;
  /** The Monday of the week whose run it is. */
  readonly week?: string;
  /** What the friend who sent it achieved. */
  readonly toBeat?: Achievement;
}

export type RunMove =
  | ({ readonly type: 'deal' } & CharmDeal)
  | { readonly type: 'link'; readonly pair: Pair }
  | { readonly type: 'take'; readonly charm: CharmId; readonly inPlaceOf?: CharmId }
  | { readonly type: ToolName | 'pass' };

/** All that Undo takes back. */
export interface Moment {
  readonly board: CharmBoard;
  readonly hand: Hand;
  readonly bestLink: number;
}

/** The board in play, or the one that has just ended. */
export interface Play {
  readonly deal: CharmDeal;
  readonly start: CharmBoard;
  readonly board: CharmBoard;
  /** The moment before each link. */
  readonly earlier: readonly Moment[];
  /** How many shuffles this board has had, also those that were taken back. */
  readonly shuffles: number;
}

export interface Offer {
  readonly charms: readonly CharmId[];
  /** Those that new offers have replaced. */
  readonly seen: readonly CharmId[];
  /** The tools that the board's spare links earned. */
  readonly earned: readonly ToolName[];
}

export type Phase =
  | { readonly phase: 'dealing' }
  | { readonly phase: 'board' | 'won' | 'lost'; readonly play: Play }
  | { readonly phase: 'offer'; readonly play: Play; readonly offer: Offer };

export interface Standing {
  readonly terms: RunTerms;
  readonly setup: RunSetup;
  /** The board that is being dealt or played, or that has just ended. They count from 1. */
  readonly number: number;
  readonly hand: Hand;
  readonly stock: Stock;
  /** The run's score from the boards that have been won. */
  readonly banked: number;
  readonly bestLink: number;
}

export type RunState = Standing & { readonly now: Phase };

export const guardianOf = ({ guards }: RunSetup, number: number): GuardianId | undefined =>
  guards.find(({ board }) => board === number)?.guardian;

export const playOf = ({ now }: RunState): Play | undefined =>
  now.phase === 'dealing' ? undefined : now.play;

export function orderOf({ setup, terms, number, hand }: Standing): CharmOrder {
  const { seed, rank } = setup;
  return { seed, rank, number, terms, hand, guardian: guardianOf(setup, number) };
}

export function achievementOf(state: RunState): Achievement {
  const { number, banked, now } = state;
  if (now.phase === 'offer' || now.phase === 'won') return { boardsWon: number, score: banked };
  return { boardsWon: number - 1, score: banked + (playOf(state)?.board.score ?? 0) };
}

export const MOST_SEED = 2 ** 31 - 1;
export const MOST_SCORE = 2 ** 31 - 1;

const place = wholeNumber(0, SIZE.width * SIZE.height - 1);
const pair = v.strictTuple([place, place]);
const charm = v.picklist(CHARM_IDS);
const ROW = `[A-Za-z9.*]{${SIZE.width}}`;

export const setupSchema: Schema<RunSetup> = v.object({
  seed: wholeNumber(0, MOST_SEED),
  rank: v.picklist(RANKS),
  guards: listOf(
    v.object({ board: wholeNumber(2, BOARDS), guardian: v.picklist(GUARDIAN_IDS) }),
    BOARDS,
  ),
  pictures: idSchema,
  week: v.optional(dateSchema),
  toBeat: v.optional(
    v.object({ boardsWon: wholeNumber(0, BOARDS), score: wholeNumber(0, MOST_SCORE) }),
  ),
});

export const moveSchema: Schema<RunMove> = v.union([
  v.object({
    type: v.literal('deal'),
    board: v.pipe(v.string(), v.regex(new RegExp(`^${ROW}(-${ROW}){${SIZE.height - 1}}$`))),
    gilded: listOf(place, SIZE.width * SIZE.height),
    target: wholeNumber(1, MOST_SCORE),
    line: listOf(pair, (SIZE.width * SIZE.height) / 2),
  }),
  v.object({ type: v.literal('link'), pair }),
  v.object({ type: v.literal('take'), charm, inPlaceOf: v.optional(charm) }),
  v.object({ type: v.picklist(['undo', 'redraw', 'shuffle', 'pass']) }),
]);
