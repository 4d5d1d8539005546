import { itemAt, range } from '../../../core/lists';
import { type Board, type Pair, countTiles, isFaceDown, renumbered, without } from '../board/board';
import type { Rule } from '../board/movement';
import { Appeal } from './appeal';
import { BestFirst } from './best-first';
import { type Guess, readGuess } from './guess';
import { type Move, pairOf } from './move';
import { MutableBoard } from './mutable-board';
import { OpenMoves } from './open-moves';
import { SafeMoves } from './safe-moves';

export type Verdict =
  { answer: 'winnable'; line: readonly Pair[] } | { answer: 'lost' } | { answer: 'unknown' };

/** About 50 ms on a server core. */
export const QUICK_EFFORT = 2_500_000;
export const FULL_EFFORT = 4 * QUICK_EFFORT;

export interface SearchOptions {
  /** It only changes which moves are tried first. */
  readonly guess?: Guess;
  /** Ends the search early, for a question whose answer may differ from phone to phone. */
  readonly isOverdue?: () => boolean;
}

// A step is about one cell looked at. These stand for the work that is the same on every board.
const STEPS_PER_TRY = 30;
const STEPS_PER_POSITION = 40;
const STEPS_PER_LEAD = 25;

/**
 * Decides whether a board can be won. It is never wrong, but answers `unknown` once it has spent
 * `effort` steps. The same question gets the same answer on every device.
 */
export function solve(
  board: Board,
  rule: Rule,
  effort: number = FULL_EFFORT,
  { guess = [], isOverdue }: SearchOptions = {},
): Verdict {
  if (countTiles(board) === 0) return { answer: 'winnable', line: [] };
  return new Search(board, rule, effort, guess).decide(isOverdue);
}

/** A move that waits to be tried. */
interface Lead {
  /** The position before the move. */
  readonly cells: Int32Array;
  readonly move: Move;
  /** The appeal of this move and of all those before it. */
  readonly score: number;
  readonly previous: Lead | undefined;
}

/** What the search knows about the positions that lie some number of moves from the start. */
interface Depth {
  readonly seen: Set<number>;
  readonly leads: BestFirst<Lead>;
}

/**
 * Best-first search that sweeps from the first move to the last, again and again, and follows
 * the best lead at each depth. An early mistake can hide a vast lost subtree, which then gets no
 * more than its share of the work. The board is lost once every move has been tried.
 */
class Search {
  private readonly position: MutableBoard;
  private readonly open: OpenMoves;
  private readonly safeMoves: SafeMoves;
  private readonly appeal: Appeal;
  private readonly depths: Depth[];
  private steps = 0;
  private hasSkippedMoves = false;

  constructor(
    board: Board,
    rule: Rule,
    private readonly effort: number,
    guess: Guess,
  ) {
    // With its first place as each tile's id, what is known about tiles fits in short arrays.
    // Which tiles lie face down has no bearing on a win, and would only tell equal positions apart.
    this.position = new MutableBoard(renumbered(without(board, isFaceDown)), rule);
    this.open = new OpenMoves(this.position);
    this.safeMoves = new SafeMoves(this.position, this.open);
    this.appeal = new Appeal(this.position, this.open, readGuess(guess, board));
    this.depths = range(Math.ceil(countTiles(board) / 2)).map(() => ({
      seen: new Set(),
      leads: new BestFirst(),
    }));
  }

  decide(isOverdue: SearchOptions['isOverdue']): Verdict {
    const lastDepth = this.depths.length - 1;
    this.addLeads(0, undefined);
    for (;;) {
      let deepest: Lead | undefined;
      for (let depth = 0; depth < lastDepth; depth++) {
        deepest = this.advance(depth) ?? deepest;
        // Late positions cost less to try, and most lines fail there.
        if (depth > lastDepth / 2) deepest = this.advance(depth) ?? deepest;
      }
      const winning = itemAt(this.depths, lastDepth).leads.take();
      if (winning) return { answer: 'winnable', line: lineTo(winning) };
      if (this.isSpent) return { answer: 'unknown' };
      if (!deepest) return { answer: this.hasSkippedMoves ? 'unknown' : 'lost' };
      if (isOverdue?.()) return { answer: 'unknown' };
      this.appeal.noteFailure(deepest.cells);
      this.steps += deepest.cells.length;
    }
  }

  private get isSpent(): boolean {
    return this.steps + this.position.steps + this.open.steps >= this.effort;
  }

  /** Tries a depth's leads until one reaches a new position with moves. Returns the last tried. */
  private advance(depth: number): Lead | undefined {
    const { position } = this;
    const { leads } = itemAt(this.depths, depth);
    const { seen } = itemAt(this.depths, depth + 1);
    let tried: Lead | undefined;
    while (!this.isSpent) {
      const lead = leads.take();
      if (!lead) break;
      tried = lead;
      this.steps += STEPS_PER_TRY;
      position.play(lead.cells, lead.move, depth > 0);
      const key = position.key();
      if (seen.has(key)) continue;
      seen.add(key);
      if (this.addLeads(depth + 1, lead)) break;
    }
    return tried;
  }

  /** Queues the moves of the present position, and tells whether it has any. */
  private addLeads(depth: number, previous: Lead | undefined): boolean {
    const { open } = this;
    open.find();
    if (open.count === 0) return false;

    const { leads } = itemAt(this.depths, depth);
    const cells = this.position.snapshot();
    const safe = this.safeMoves.find(depth > 0);
    if (safe === undefined && open.isCutShort) this.hasSkippedMoves = true;
    const count = safe === undefined ? open.count : 1;
    for (let index = 0; index < count; index++) {
      const move = safe ?? open.at(index);
      leads.add({ cells, move, score: (previous?.score ?? 0) + this.appeal.of(move), previous });
    }
    this.steps += STEPS_PER_POSITION + STEPS_PER_LEAD * count;
    return true;
  }
}

function lineTo(last: Lead): Pair[] {
  const line: Pair[] = [];
  for (let lead: Lead | undefined = last; lead; lead = lead.previous) line.push(pairOf(lead.move));
  return line.reverse();
}
