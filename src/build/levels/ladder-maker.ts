import { itemAt } from '../../core/lists';
import { type Random, pickOne, randomBelow, seededRandom, shuffled } from '../../core/random';
import {
  BURNT_OUT,
  type Board,
  type Cell,
  KEY,
  LOCKED,
  UNMARKED,
  countTiles,
  hasFuse,
  isLocked,
  isTile,
  makeTile,
  markOf,
  placesWhere,
  without,
} from '../../games/link/board/board';
import { RULES, type Rule } from '../../games/link/board/movement';
import { formatBoard } from '../../games/link/board/notation';
import { fullLayout, withObstacles } from '../../games/link/deal/layout';
import { findBoardWithOdds } from '../../games/link/deal/puzzle-maker';
import { randomPlayOdds } from '../../games/link/solve/odds';
import type { Rung } from '../../modes/puzzle/rules/ladder';
import { RUNG_COUNT } from '../../modes/puzzle/rules/rungs';

/** The chance that random play clears the first rung and the last. It falls by equal ratios. */
const WIN_CHANCE = { first: 0.5, last: 0.0001 };
const MAX_POSITIONS = 400;
/** Without its locks, or without its fuses, a puzzle must be this much likelier to be won. */
const LEAST_EFFECT = 1.3;
const POSITIONS_WITHOUT_MARKS = 20_000;

interface Stretch {
  readonly size: readonly [width: number, height: number];
  readonly rules: readonly Rule[];
  readonly stones?: number;
  readonly ice?: number;
  readonly locks?: number;
  readonly fuses?: number;
}

const PLAIN: Rule[] = ['still', 'down', 'up', 'left', 'right'];

/** Ten rungs each. A new kind of tile comes on a small board with a plain rule. */
const STRETCHES: readonly Stretch[] = [
  { size: [4, 4], rules: PLAIN },
  { size: [4, 5], rules: RULES },
  { size: [4, 5], rules: PLAIN, locks: 3 },
  { size: [4, 6], rules: RULES, locks: 4 },
  { size: [4, 6], rules: PLAIN, fuses: 1 },
  { size: [5, 6], rules: RULES, fuses: 2, stones: 2 },
  { size: [5, 6], rules: RULES, locks: 4, fuses: 1 },
  { size: [6, 6], rules: RULES, locks: 5, stones: 2, ice: 2 },
  { size: [6, 6], rules: RULES, fuses: 2, ice: 2 },
  { size: [6, 7], rules: RULES, locks: 5, fuses: 2, stones: 2 },
];

/** Each rung has a range of chances to itself, so each is harder than the one before. */
export function makeRung(rung: number): Rung {
  const { first, last } = WIN_CHANCE;
  const chanceAfter = (rungs: number): number => first * (last / first) ** (rungs / RUNG_COUNT);
  const winChance = [chanceAfter(rung), chanceAfter(rung - 1)] as const;
  const stretch = itemAt(STRETCHES, Math.floor(((rung - 1) * STRETCHES.length) / RUNG_COUNT));
  const random = seededRandom(rung);
  for (;;) {
    const rule = pickOne(stretch.rules, random);
    const board = findBoardWithOdds(
      layoutOf(stretch, random),
      rule,
      { winChance, maxPositions: MAX_POSITIONS },
      random,
    );
    if (board && marksMatter(board, rule, winChance[1])) return { rule, board: formatBoard(board) };
  }
}

/** Whether the locks and the fuses each make a board harder, as far as it has any. */
function marksMatter(board: Board, rule: Rule, winChance: number): boolean {
  return [isLocked, hasFuse]
    .filter((isMarked) => board.cells.some(isMarked))
    .map((isMarked) => randomPlayOdds(without(board, isMarked), rule, POSITIONS_WITHOUT_MARKS))
    .every((odds) => (odds.winChance ?? 0) > LEAST_EFFECT * winChance);
}

function layoutOf(stretch: Stretch, random: Random): Board {
  const {
    size: [width, height],
    stones = 0,
    ice = 0,
    locks = 0,
    fuses = 0,
  } = stretch;
  const layout = withObstacles(fullLayout({ width, height }), { stones, ice }, random);
  const cells = layout.cells.slice();
  const places = shuffled(
    placesWhere(cells, (cell) => isTile(cell) && markOf(cell) === UNMARKED),
    random,
  );
  const put = (count: number, tileAt: (place: number) => Cell): void => {
    for (const place of places.splice(0, count)) cells[place] = tileAt(place);
  };
  const fuseLength = (): number => 4 + randomBelow(countTiles(layout) / 4, random);
  put(locks > 0 ? 2 : 0, (place) => makeTile(KEY, place));
  put(locks, (place) => makeTile(0, place, LOCKED));
  put(fuses, (place) => makeTile(0, place, BURNT_OUT + fuseLength()));
  return { ...layout, cells };
}
