// What many games say about the kinds of pair that a player is slow to see.

import * as v from 'valibot';
import { median } from '../../../core/lists';
import { wholeNumber } from '../../../core/schemas';
import { type Board, countTiles, isFaceDown } from '../board/board';
import { openPairs } from '../board/links';
import { type Moment, isOnOneBoard } from './moments';
import { numbersSchema, pairsOfNumbers } from './recording';
import { SIGHTS, type Sight, onlySightOn } from './sights';

/** Nobody looks at a board for longer: the phone was put down. */
const AWAY_MS = 45_000;
/** With fewer, there is nothing to search. */
const LEAST_TILES = 6;
const LEAST_PAIRS = 5;
/** More open pairs than this are hardly ever all of one kind. */
const MOST_OPEN = 6;
/** How many games count as recent. */
export const RECENT_LOOKS = 100;
/** A figure needs this many pairs. */
export const LEAST_FOR_A_FIGURE = 5;
/** A weakness needs this many pairs from this many games, this much slower, and beyond chance. */
const WEAKNESS = { pairs: 12, games: 3, times: 1.5, deviations: 3.3 };

const KINDS = [...SIGHTS, 'mixed'] as const;

export const lookSchema = v.object({
  /** The game's usual pair. */
  usualMs: wholeNumber(1),
  /** By the kind of pair that was open: each search's class of board, and then its time. */
  times: v.record(v.picklist(KINDS), numbersSchema),
});

/** What one game shows of the eye. */
export type Look = v.InferOutput<typeof lookSchema>;

/** Whether a position asked for a search. A face-down tile tests the memory. */
export const isWorthAnotherLook = (moment: Moment): boolean =>
  moment.ms < AWAY_MS &&
  isOnOneBoard(moment) &&
  countTiles(moment.board) >= LEAST_TILES &&
  !moment.board.cells.some(isFaceDown);

/** Whether a pair's time is the eye's alone. */
const isPlainSearch = (moment: Moment): boolean =>
  moment.number > 1 && moment.aids.length === 0 && isWorthAnotherLook(moment);

/** Boards of one class have as many pairs open, and about as many tiles. */
const classOf = (board: Board, open: number): number =>
  10 * open + Math.floor(Math.log2(countTiles(board)));

export function lookIn(moments: readonly Moment[]): Look | undefined {
  // Whoever has watched the solver, or has twins lit, knows where the later pairs are too.
  const helpedAt = moments.find(({ aids }) => aids.includes('help'))?.at ?? Infinity;
  const plain = moments.filter((moment) => moment.at < helpedAt && isPlainSearch(moment));
  if (plain.length < LEAST_PAIRS) return undefined;
  const times: Look['times'] = {};
  for (const { ms, board } of plain) {
    const open = openPairs(board);
    const kind = onlySightOn(board, open) ?? 'mixed';
    if (kind === 'mixed' && open.length > MOST_OPEN) continue;
    times[kind] = [times[kind] ?? [], classOf(board, open.length), ms].flat().join('.');
  }
  return { usualMs: Math.max(1, Math.round(median(plain.map(({ ms }) => ms)))), times };
}

export interface Figure {
  readonly pairs: number;
  /** The median, unless there are too few. */
  readonly ms?: number;
}

export function figureFor(looks: readonly Look[], sight: Sight): Figure {
  const times = looks.flatMap((look) =>
    pairsOfNumbers(look.times[sight] ?? '').map(([, ms]) => ms),
  );
  return {
    pairs: times.length,
    ms: times.length >= LEAST_FOR_A_FIGURE ? median(times) : undefined,
  };
}

interface Search {
  readonly kind: string;
  /** Its time against its game's usual pair. */
  readonly pace: number;
}

/**
 * The kind that is clearly slowest. Anyone takes longer where few pairs are open among many tiles,
 * so a kind is set only against other searches on the same class of board.
 */
export function weaknessIn(looks: readonly Look[]): { sight: Sight; times: number } | undefined {
  const classes = new Map<number, Search[]>();
  for (const { times, usualMs } of looks) {
    for (const [kind, text] of Object.entries(times)) {
      for (const [key, ms] of pairsOfNumbers(text))
        classes.set(key, [...(classes.get(key) ?? []), { kind, pace: ms / usualMs }]);
    }
  }
  const slow = SIGHTS.flatMap((sight) => {
    const { ratios, deviations } = setAgainstOthers(sight, classes.values());
    const games = looks.filter(({ times }) => times[sight]).length;
    if (ratios.length < WEAKNESS.pairs || games < WEAKNESS.games) return [];
    const times = median(ratios);
    return times >= WEAKNESS.times && deviations >= WEAKNESS.deviations ? { sight, times } : [];
  });
  return slow.sort((a, b) => b.times - a.times)[0];
}

/** The deviations are those of a rank-sum test, added up over the classes. */
function setAgainstOthers(
  sight: Sight,
  classes: Iterable<readonly Search[]>,
): { ratios: number[]; deviations: number } {
  const ratios: number[] = [];
  let [excess, variance] = [0, 0];
  for (const searches of classes) {
    const own = searches.flatMap(({ kind, pace }) => (kind === sight ? pace : []));
    const others = searches.flatMap(({ kind, pace }) => (kind === sight ? [] : pace));
    if (others.length === 0) continue;
    const [usual, weight] = [median(others), 1 / (searches.length + 1)];
    for (const pace of own) {
      ratios.push(pace / usual);
      excess += weight * others.reduce((sum, other) => sum + Math.sign(pace - other), 0);
      variance += (weight * others.length) / 3;
    }
  }
  return { ratios, deviations: excess / Math.sqrt(variance) };
}
