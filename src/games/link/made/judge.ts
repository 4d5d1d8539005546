import { range } from '../../../core/lists';
import { type Random, seededRandom } from '../../../core/random';
import { columnOf, rowOf } from '../../../core/size';
import {
  type Board,
  STONE,
  cellAt,
  countTiles,
  faceOf,
  isTile,
  neighboursOf,
  placesWhere,
} from '../board/board';
import { parseBoard } from '../board/notation';
import { strandedIn } from '../deal/clearing-order';
import { type Deal, dealOnto } from '../deal/dealer';
import { facesFor, marksFor } from '../deal/free-board';
import { withMarks } from '../deal/marking';
import { measurePlay, nearestPairPlayer } from '../solve/simulation';
import { solve } from '../solve/solver';
import { type Draft, MOST_FACES } from './draft';
import { trimmed } from './painting';

export type Hardness = 'gentle' | 'tricky' | 'hard';

/** Why a drawing is no board yet. */
export type Snag =
  | 'no-tiles'
  | 'walled-in'
  | 'odd-tile'
  | 'odd-face'
  | 'stranded'
  | 'no-room-for-marks'
  | 'lost'
  | 'unknown';

/** A proved board, or what is in the way and where on the drawing that is. */
export type Judgement =
  | { readonly deal: Deal; readonly hardness: Hardness }
  | { readonly snag: Snag; readonly places: readonly number[] };

type Snagged = Extract<Judgement, { snag: Snag }>;

const DEALS = 12;
const GAMES = 16;
/** The shares of careless games that reach a dead end. */
const DEAD_ENDS = { tricky: 0.1, hard: 0.4 };

const snagged = (snag: Snag, places: readonly number[] = []): Snagged => ({ snag, places });

/**
 * The board is the drawing without its empty margins. It starts as it was drawn, and first slides
 * after a pair.
 */
export function judgeDraft(draft: Draft): Judgement {
  const { cells, origins } = trimmed(draft.cells);
  const layout = parseBoard(cells);
  const random = seededRandom(draft.seed);
  const found =
    snagInShape(layout) ?? (draft.isByHand ? solved(layout, draft) : dealt(layout, draft, random));
  if ('snag' in found)
    return snagged(
      found.snag,
      found.places.flatMap((place) => origins[place] ?? []),
    );
  const { deadEndRate } = measurePlay(found.board, draft.rule, nearestPairPlayer, GAMES, random);
  const hardness =
    deadEndRate >= DEAD_ENDS.hard ? 'hard' : deadEndRate >= DEAD_ENDS.tricky ? 'tricky' : 'gentle';
  return { deal: found, hardness };
}

function snagInShape(layout: Board): Snagged | undefined {
  const tiles = placesWhere(layout.cells, isTile);
  if (tiles.length === 0) return snagged('no-tiles');
  const pens = pensOf(layout).map((pen) => pen.filter((place) => tiles.includes(place)));
  const odd = pens.find(({ length }) => length % 2 === 1);
  if (odd) return snagged('walled-in', odd);
  // Any tile would do, and the last is the least likely to be missed.
  return tiles.length % 2 === 1 ? snagged('odd-tile', tiles.slice(-1)) : undefined;
}

/** The places of each part of a board that stones cut off from its edge. */
function pensOf(board: Board): number[][] {
  const isAtEdge = (place: number): boolean =>
    [0, board.width - 1].includes(columnOf(board, place)) ||
    [0, board.height - 1].includes(rowOf(board, place));
  const unseen = new Set(placesWhere(board.cells, (cell) => cell !== STONE));
  const pens: number[][] = [];
  for (const start of unseen) {
    const pen = [start];
    unseen.delete(start);
    for (const place of pen)
      pen.push(...neighboursOf(board, place).filter((next) => unseen.delete(next)));
    if (!pen.some(isAtEdge)) pens.push(pen);
  }
  return pens;
}

function solved(board: Board, { rule }: Draft): Deal | Snagged {
  const tiles = placesWhere(board.cells, isTile);
  const twinsOf = (place: number): number[] =>
    tiles.filter((other) => faceOf(cellAt(board, other)) === faceOf(cellAt(board, place)));
  const odd = tiles.map(twinsOf).find(({ length }) => length % 2 === 1);
  if (odd) return snagged('odd-face', odd);
  const verdict = solve(board, rule);
  return verdict.answer === 'winnable' ? { board, proof: verdict.line } : snagged(verdict.answer);
}

function dealt(layout: Board, draft: Draft, random: Random): Deal | Snagged {
  const { rule, difficulty } = draft;
  const tiles = countTiles(layout);
  const faces = Math.min(MOST_FACES, facesFor(tiles, difficulty));
  const pairFaces = range(tiles / 2).map((pair) => pair % faces);
  // A small board gets a mark that was asked for too.
  const marks = marksFor(draft, Math.max(tiles, 20));
  let hasDealt = false;
  for (let tries = 0; tries < DEALS; tries++) {
    const plain = dealOnto(layout, rule, pairFaces, difficulty, random);
    const stranded = plain || hasDealt ? [] : strandedIn(layout, rule, random);
    if (stranded.length > 0) return snagged('stranded', stranded);
    hasDealt ||= plain !== undefined;
    const marked = plain && withMarks(plain, rule, marks, random);
    if (marked) return marked;
  }
  return snagged(hasDealt ? 'no-room-for-marks' : 'unknown');
}
