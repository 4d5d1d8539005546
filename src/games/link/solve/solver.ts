import { type Random, seededRandom } from '../../../core/random';
import { type Board, type Pair, cellAt, countTiles, faceOf, isTile } from '../board/board';
import { openPairs } from '../board/links';
import { type Rule, removePair } from '../board/movement';
import { positionKey } from '../board/position-key';

export type Verdict =
  { answer: 'winnable'; line: readonly Pair[] } | { answer: 'lost' } | { answer: 'unknown' };

/** About 50 ms on a server core. */
export const QUICK_EFFORT = 1_300_000;
/** About 700 ms on a server core. */
const FULL_EFFORT = 15 * QUICK_EFFORT;

/** A step is one cell or one pair of twins looked at. Any position costs this many besides. */
const STEPS_PER_POSITION = 30;
/** A dive gives up after this many lost positions, and each new dive is a little more patient. */
const FIRST_PATIENCE = 16;
const PATIENCE_GROWTH = 1.05;
/** Luck runs from 0 to 1, so a move that helps to finish its face usually goes first. */
const FINISHING_BONUS = 0.6;

/**
 * Decides whether a board can be won. It is never wrong, but answers `unknown` once it has spent
 * `effort` steps. The same question gets the same answer on every device.
 */
export function solve(board: Board, rule: Rule, effort: number = FULL_EFFORT): Verdict {
  return new Search(rule, effort).decide(board);
}

/**
 * Depth-first search with restarts. An early mistake can hide a vast lost subtree, so short dives
 * in fresh random orders find wins sooner than one long one. The dives share what they have
 * proved lost, so together they still add up to an exhaustive search.
 */
class Search {
  private readonly lost = new Set<string>();
  private readonly line: Pair[] = [];
  private readonly random: Random = seededRandom(1);
  private patienceLeft = 0;

  constructor(
    private readonly rule: Rule,
    private stepsLeft: number,
  ) {}

  decide(board: Board): Verdict {
    let patience = FIRST_PATIENCE;
    do {
      this.patienceLeft = patience;
      patience *= PATIENCE_GROWTH;
      const answer = this.dive(board, countTiles(board));
      if (answer === 'winnable') return { answer, line: this.line.reverse() };
      if (answer === 'lost') return { answer };
    } while (this.stepsLeft > 0);
    return { answer: 'unknown' };
  }

  /** On a win, leaves the moves in `line`, last move first. */
  private dive(board: Board, tilesLeft: number): Verdict['answer'] {
    if (tilesLeft === 0) return 'winnable';
    if (this.stepsLeft <= 0 || this.patienceLeft <= 0) return 'unknown';

    this.stepsLeft -= STEPS_PER_POSITION + board.cells.length;
    const key = positionKey(board);
    if (this.lost.has(key)) return 'lost';

    for (const pair of this.movesToTry(board)) {
      const answer = this.dive(removePair(board, pair, this.rule), tilesLeft - 2);
      if (answer === 'winnable') this.line.push(pair);
      if (answer !== 'lost') return answer;
    }
    this.lost.add(key);
    this.patienceLeft--;
    return 'lost';
  }

  private movesToTry(board: Board): Pair[] {
    const copies = copiesByFace(board);
    for (const count of copies) this.stepsLeft -= (count * (count - 1)) / 2;

    const pairs = openPairs(board);
    const finishes = (pair: Pair): boolean => finishesFace(board, pair, pairs, copies);
    if (this.rule === 'still') {
      // Where nothing slides, clearing a whole face only opens routes and thaws ice, so it cannot
      // spoil a win. Under any other rule it can.
      const safe = pairs.find(finishes);
      if (safe) return [safe];
    }
    return pairs
      .map((pair) => ({ pair, appeal: this.random() + (finishes(pair) ? FINISHING_BONUS : 0) }))
      .sort((a, b) => b.appeal - a.appeal)
      .map(({ pair }) => pair);
  }
}

function copiesByFace(board: Board): number[] {
  const copies: number[] = [];
  for (const cell of board.cells) {
    if (!isTile(cell)) continue;
    const face = faceOf(cell);
    while (copies.length <= face) copies.push(0);
    copies[face] = (copies[face] ?? 0) + 1;
  }
  return copies;
}

/** Whether a pair is the last of its face, or leaves a last pair that is open as well. */
function finishesFace(
  board: Board,
  pair: Pair,
  open: readonly Pair[],
  copies: readonly number[],
): boolean {
  const face = faceOf(cellAt(board, pair[0]));
  if (copies[face] !== 4) return copies[face] === 2;
  return open.some(
    ([from, to]) =>
      faceOf(cellAt(board, from)) === face && !pair.includes(from) && !pair.includes(to),
  );
}
